//===- R0AsmParser.cpp - The assembler's parser ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0LoadImmediate.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0TargetStreamer.h"
#include "R0Operand.h"
#include "TargetInfo/R0TargetInfo.h"
#include "r0/ABI.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace {

class R0AsmParser final : public MCTargetAsmParser {
public:
  enum R0MatchResultTy {
    Match_First = FIRST_TARGET_MATCH_RESULT_TY,
#define GET_OPERAND_DIAGNOSTIC_TYPES
#include "R0GenAsmMatcher.inc"
  };

  R0AsmParser(const MCSubtargetInfo &STI, MCAsmParser &Parser,
              const MCInstrInfo &MII, const MCTargetOptions &Options);

  bool parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) override;
  ParseStatus tryParseRegister(MCRegister &Reg, SMLoc &Start,
                               SMLoc &End) override;
  bool ParseInstruction(ParseInstructionInfo &Info, StringRef Mnemonic,
                        SMLoc Loc, OperandVector &Operands) override;
  ParseStatus parseDirective(AsmToken Directive) override;
  bool MatchAndEmitInstruction(SMLoc Loc, unsigned &Opcode,
                               OperandVector &Operands, MCStreamer &Out,
                               uint64_t &ErrorInfo,
                               bool MatchingInlineAsm) override;

private:
#define GET_ASSEMBLER_HEADER
#include "R0GenAsmMatcher.inc"

  bool parseOperand(OperandVector &Operands, StringRef Mnemonic);
  bool parseRegisterOperand(OperandVector &Operands);
  bool parseBaseRegister(OperandVector &Operands);
  ParseStatus parseExpressionOperand(OperandVector &Operands);
  bool parseHalf(const MCExpr *&Expr, SMLoc &End);
  bool parseSRegGranule();

  std::optional<int64_t> SRegGranule;
};

} // namespace

#define GET_REGISTER_MATCHER
#define GET_MATCHER_IMPLEMENTATION
#define GET_MNEMONIC_SPELL_CHECKER
#include "R0GenAsmMatcher.inc"

MCRegister R0::findRegister(StringRef Name) {
  std::string Lower = Name.lower();
  MCRegister Reg = MatchRegisterName(Lower);
  return Reg ? Reg : MatchRegisterAltName(Lower);
}

/// Whether \p Token is meant as a register. `r32` is, so that it is reported
/// as a mistake instead of becoming an undefined symbol.
static bool looksLikeRegister(const AsmToken &Token) {
  if (Token.isNot(AsmToken::Identifier))
    return false;
  StringRef Name = Token.getString();
  return R0::findRegister(Name) || (Name.consume_front_insensitive("r") &&
                                    !Name.empty() && all_of(Name, isDigit));
}

static void addOperand(OperandVector &Operands, R0Operand::Content Value,
                       SMRange Range) {
  Operands.push_back(std::make_unique<R0Operand>(Value, Range));
}

R0AsmParser::R0AsmParser(const MCSubtargetInfo &STI, MCAsmParser &Parser,
                         const MCInstrInfo &MII, const MCTargetOptions &Options)
    : MCTargetAsmParser(Options, STI, MII) {
  Parser.addAliasForDirective(".half", ".2byte");
  Parser.addAliasForDirective(".word", ".4byte");
  Parser.addAliasForDirective(".dword", ".8byte");

  // LLVM's lexer does not know the byte-order mark. Inline assembly is parsed
  // from the newest buffer, and a file from the only one.
  const SourceMgr &Sources = Parser.getSourceManager();
  StringRef Text =
      Sources.getMemoryBuffer(Sources.getNumBuffers())->getBuffer();
  if (Text.consume_front("\xEF\xBB\xBF"))
    static_cast<AsmLexer &>(Parser.getLexer()).setBuffer(Text);
}

ParseStatus R0AsmParser::tryParseRegister(MCRegister &Reg, SMLoc &Start,
                                          SMLoc &End) {
  const AsmToken &Token = getTok();
  Start = Token.getLoc();
  End = Token.getEndLoc();
  if (!looksLikeRegister(Token))
    return ParseStatus::NoMatch;
  Reg = R0::findRegister(Token.getString());
  if (!Reg)
    return Error(Start, "unknown register '" + Token.getString() +
                            "': the registers are r0 to r31");
  Lex();
  return ParseStatus::Success;
}

bool R0AsmParser::parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) {
  ParseStatus Status = tryParseRegister(Reg, Start, End);
  if (Status.isNoMatch())
    return Error(Start, "expected a register");
  return Status.isFailure();
}

bool R0AsmParser::parseRegisterOperand(OperandVector &Operands) {
  MCRegister Reg;
  SMLoc Start, End;
  if (parseRegister(Reg, Start, End))
    return true;
  addOperand(Operands, Reg, {Start, End});
  return false;
}

/// Parses `(rs)`.
bool R0AsmParser::parseBaseRegister(OperandVector &Operands) {
  addOperand(Operands, StringRef("("), getTok().getLocRange());
  Lex();
  if (parseRegisterOperand(Operands))
    return true;
  addOperand(Operands, StringRef(")"), getTok().getLocRange());
  return parseToken(AsmToken::RParen, "expected ')'");
}

/// Parses what follows the `%` of `%hi(x)` or `%lo(x)`.
bool R0AsmParser::parseHalf(const MCExpr *&Expr, SMLoc &End) {
  StringRef Name = getTok().getString();
  bool IsHigh = Name.equals_insensitive("hi");
  if (!IsHigh && !Name.equals_insensitive("lo"))
    return TokError("expected %hi or %lo");
  Lex();

  SMLoc Start = getTok().getLoc();
  if (parseToken(AsmToken::LParen, "expected '('") ||
      getParser().parseExpression(Expr))
    return true;
  End = getTok().getEndLoc();
  if (parseToken(AsmToken::RParen, "expected ')'"))
    return true;
  if (!R0Operand(Expr, {Start, End}).isWord())
    return Error(Start, "expected a 32-bit integer or an address");
  Expr = R0MCExpr::create(IsHigh ? R0MCExpr::High : R0MCExpr::Low, Expr,
                          getContext());
  return false;
}

ParseStatus R0AsmParser::parseExpressionOperand(OperandVector &Operands) {
  SMLoc Start = getTok().getLoc(), End;
  const MCExpr *Expr;
  if (parseOptionalToken(AsmToken::Percent)
          ? parseHalf(Expr, End)
          : getParser().parseExpression(Expr, End))
    return ParseStatus::Failure;
  addOperand(Operands, Expr, {Start, End});
  return ParseStatus::Success;
}

bool R0AsmParser::parseOperand(OperandVector &Operands, StringRef Mnemonic) {
  // The generated parser shifts an int by the operand's position.
  constexpr size_t MaxOperands = 30;
  if (Operands.size() > MaxOperands)
    return TokError("too many operands");

  ParseStatus Status = MatchOperandParserImpl(Operands, Mnemonic);
  if (!Status.isNoMatch())
    return Status.isFailure();

  if (looksLikeRegister(getTok()))
    return parseRegisterOperand(Operands);
  if (getTok().is(AsmToken::LParen) && looksLikeRegister(getLexer().peekTok()))
    return parseBaseRegister(Operands);
  if (parseExpressionOperand(Operands).isFailure())
    return true;
  return getTok().is(AsmToken::LParen) && parseBaseRegister(Operands);
}

bool R0AsmParser::ParseInstruction(ParseInstructionInfo &, StringRef Mnemonic,
                                   SMLoc Loc, OperandVector &Operands) {
  addOperand(Operands, Mnemonic, {Loc, Loc});
  return parseMany([&] { return parseOperand(Operands, Mnemonic); });
}

bool R0AsmParser::MatchAndEmitInstruction(SMLoc Loc, unsigned &,
                                          OperandVector &Operands,
                                          MCStreamer &Out, uint64_t &ErrorInfo,
                                          bool MatchingInlineAsm) {
  MCInst Inst;
  unsigned Result =
      MatchInstructionImpl(Operands, Inst, ErrorInfo, MatchingInlineAsm);
  if (Result == Match_Success) {
    SmallVector<MCInst, 2> Sequence = {Inst};
    if (Inst.getOpcode() == R0::LI)
      Sequence = R0::expandLoadImmediate(Inst, getContext());
    for (MCInst &Step : Sequence) {
      Step.setLoc(Loc);
      Out.emitInstruction(Step, getSTI());
    }
    return false;
  }

  if (Result == Match_MnemonicFail) {
    StringRef Mnemonic = static_cast<R0Operand &>(*Operands[0]).getToken();
    return Error(Loc, "unknown instruction '" + Mnemonic + "'" +
                          R0MnemonicSpellCheck(Mnemonic, FeatureBitset(), 0));
  }
  if (ErrorInfo >= Operands.size())
    return Error(Loc, "too few operands");
  const char *Expected = getMatchKindDiag(R0MatchResultTy(Result));
  return Error(Operands[ErrorInfo]->getStartLoc(),
               Expected ? Expected : "unexpected operand");
}

ParseStatus R0AsmParser::parseDirective(AsmToken Directive) {
  if (Directive.getString().equals_insensitive(".sreg_granule"))
    return parseSRegGranule();
  return ParseStatus::NoMatch;
}

bool R0AsmParser::parseSRegGranule() {
  SMLoc Loc = getTok().getLoc();
  int64_t Granule;
  if (getParser().parseAbsoluteExpression(Granule) || parseEOL())
    return true;
  if (Granule < 1 || Granule > r0::MaxSRegGranule)
    return Error(Loc,
                 "expected a granule from 1 to " + Twine(r0::MaxSRegGranule));
  if (SRegGranule && SRegGranule != Granule)
    return Error(Loc, "the granule is already " + Twine(*SRegGranule));
  SRegGranule = Granule;
  static_cast<R0TargetStreamer *>(getStreamer().getTargetStreamer())
      ->emitSRegGranule(Granule);
  return false;
}

void LLVMInitializeR0AsmParser() {
  RegisterMCAsmParser<R0AsmParser> Registration(getTheR0Target());
}
