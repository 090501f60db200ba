//===- R0WordParser.cpp - Instructions that are not built in --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0WordParser.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0Machine.h"

using namespace llvm;
using namespace r0;

namespace {

/// Puts operands into a word, one after another.
class WordBuilder {
public:
  WordBuilder(MCTargetAsmParser &Target, uint32_t &Word)
      : Target(Target), Parser(Target.getParser()), Word(Word) {}

  bool addRegister(Node Field) {
    MCRegister Reg;
    SMLoc Start, End;
    if (parseSeparator() || Target.parseRegister(Reg, Start, End))
      return true;
    unsigned Number = Reg - R0::Zero;
    if (R0::getMachine().lacks(Number))
      return Parser.Error(Start, "the machine has no r" + Twine(Number));
    Word |= Number << (21 - 5 * unsigned(Field));
    return false;
  }

  bool addNumber(int64_t Min, int64_t Max, unsigned Bits, unsigned Shift = 0) {
    if (parseSeparator())
      return true;
    SMLoc Start = Parser.getTok().getLoc();
    int64_t Value;
    if (Parser.parseAbsoluteExpression(Value))
      return true;
    if (Value < Min || Value > Max)
      return Parser.Error(Start, "expected an integer from " + Twine(Min) +
                                     " to " + Twine(Max));
    Word |= (Value & maskTrailingOnes<uint32_t>(Bits)) << Shift;
    return false;
  }

private:
  bool parseSeparator() {
    if (Parser.getTok().is(AsmToken::EndOfStatement))
      return Parser.TokError("too few operands");
    return !std::exchange(IsFirst, false) && Parser.parseComma();
  }

  MCTargetAsmParser &Target;
  MCAsmParser &Parser;
  uint32_t &Word;
  bool IsFirst = true;
};

} // namespace

bool R0::parseOperation(MCTargetAsmParser &Parser, const Operation &Op,
                        uint32_t &Word) {
  Word = Op.encode({});
  WordBuilder Builder(Parser, Word);
  for (Node Leaf : Op.getOperands())
    if (Leaf <= Node::D     ? Builder.addRegister(Leaf)
        : Leaf == Node::Imm ? Builder.addNumber(INT16_MIN, INT16_MAX, 16)
                            : Builder.addNumber(0, UINT16_MAX, 16))
      return true;
  return Parser.parseEOL();
}

bool R0::parseInsn(MCTargetAsmParser &Parser, uint32_t &Word) {
  Word = 0;
  WordBuilder Builder(Parser, Word);
  std::string Format = Parser.getTok().getString().lower();
  if (Format != "r" && Format != "i")
    return Builder.addNumber(INT32_MIN, UINT32_MAX, 32) || Parser.parseEOL();
  Parser.Lex();
  if (Builder.addNumber(0, 63, 6, /*Shift=*/26) ||
      (Format == "r" && Builder.addNumber(0, 63, 6)) ||
      Builder.addRegister(Node::A) || Builder.addRegister(Node::B))
    return true;
  if (Format == "i")
    return Builder.addNumber(INT16_MIN, UINT16_MAX, 16) || Parser.parseEOL();
  return Builder.addRegister(Node::C) ||
         (Parser.getTok().is(AsmToken::Comma) &&
          Builder.addRegister(Node::D)) ||
         Parser.parseEOL();
}
