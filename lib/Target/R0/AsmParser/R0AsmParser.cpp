//===- R0AsmParser.cpp - The assembler's parser ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0LoadImmediate.h"
#include "MCTargetDesc/R0MCExpr.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0Machine.h"
#include "MCTargetDesc/R0TargetStreamer.h"
#include "R0Operand.h"
#include "R0WordParser.h"
#include "TargetInfo/R0TargetInfo.h"
#include "r0/ABI.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCSymbol.h"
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
  bool parsePrimaryExpr(const MCExpr *&Expr, SMLoc &End) override;
  ParseStatus parseDirective(AsmToken Directive) override;
  bool MatchAndEmitInstruction(SMLoc Loc, unsigned &Opcode,
                               OperandVector &Operands, MCStreamer &Out,
                               uint64_t &ErrorInfo,
                               bool MatchingInlineAsm) override;

private:
#define GET_ASSEMBLER_HEADER
#include "R0GenAsmMatcher.inc"

  StringRef getRegisterSpelling(const AsmToken &Token);
  bool looksLikeRegister(const AsmToken &Token) {
    return !getRegisterSpelling(Token).empty();
  }
  bool mentionsSymbol(SMRange Range);

  bool parseOperand(OperandVector &Operands, StringRef Mnemonic);
  bool parseRegisterOperand(OperandVector &Operands);
  bool parseBaseRegister(OperandVector &Operands);
  ParseStatus parseExpressionOperand(OperandVector &Operands);
  ParseStatus parseLabelOperand(OperandVector &Operands);
  ParseStatus parseControlOperand(OperandVector &Operands);
  bool emit(MCInst Inst, SMLoc Loc);
  bool parseNops();
  bool parseSRegGranule();

  std::optional<int64_t> SRegGranule;
  /// A described operation, between being parsed and being emitted.
  std::optional<uint32_t> Described;
};

} // namespace

#define GET_REGISTER_MATCHER
#define GET_MATCHER_IMPLEMENTATION
#define GET_MNEMONIC_CHECKER
#define GET_MNEMONIC_SPELL_CHECKER
#include "R0GenAsmMatcher.inc"

MCRegister R0::findRegister(StringRef Name) {
  std::string Lower = Name.lower();
  MCRegister Reg = MatchRegisterName(Lower);
  return Reg ? Reg : MatchRegisterAltName(Lower);
}

bool R0::isMnemonic(StringRef Name) {
  return getMachine().findOperation(Name) ||
         R0CheckMnemonic(Name.lower(), FeatureBitset(), /*VariantID=*/0);
}

/// Whether \p Name is meant as a register. `r32` is, so that it is reported as
/// a mistake instead of becoming an undefined symbol.
static bool isMeantAsRegister(StringRef Name) {
  return R0::findRegister(Name) || (Name.consume_front_insensitive("r") &&
                                    !Name.empty() && all_of(Name, isDigit));
}

/// The register that \p Token names, itself or through `.set`; else empty.
/// `.set acc, fp` stays an ordinary assignment, since fp may be a C function.
StringRef R0AsmParser::getRegisterSpelling(const AsmToken &Token) {
  if (Token.isNot(AsmToken::Identifier))
    return "";
  StringRef Name = Token.getString();
  while (!isMeantAsRegister(Name)) {
    const MCSymbol *Alias = getContext().lookupSymbol(Name);
    if (!Alias || !Alias->isVariable())
      return "";
    const auto *Value =
        dyn_cast<MCSymbolRefExpr>(Alias->getVariableValue(/*SetUsed=*/false));
    if (!Value)
      return "";
    Name = Value->getSymbol().getName();
  }
  return Name;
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

  // For assembly that has to suit any machine. The object leaves these out.
  const r0::Description &Machine = R0::getMachine();
  for (auto [Name, Value] :
       {std::pair(".Labsent_registers", Machine.AbsentRegisters),
        std::pair(".Lhas_sregs", uint32_t(Machine.HasSRegs))})
    if (MCSymbol *Symbol = Parser.getContext().getOrCreateSymbol(Name);
        !Symbol->isVariable())
      Symbol->setVariableValue(
          MCConstantExpr::create(Value, Parser.getContext()));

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
  StringRef Name = getRegisterSpelling(Token);
  if (Name.empty())
    return ParseStatus::NoMatch;
  Reg = R0::findRegister(Name);
  if (!Reg)
    return Error(Start, "unknown register '" + Name +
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

/// Adds `%hi(x)` and its kin to LLVM's expressions.
bool R0AsmParser::parsePrimaryExpr(const MCExpr *&Expr, SMLoc &End) {
  if (!parseOptionalToken(AsmToken::Percent))
    return MCTargetAsmParser::parsePrimaryExpr(Expr, End);
  StringRef Name = getTok().getString();
  bool IsThreadLocal = Name.consume_front_insensitive("tls_");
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
                          getContext(), IsThreadLocal);
  return false;
}

ParseStatus R0AsmParser::parseExpressionOperand(OperandVector &Operands) {
  SMLoc Start = getTok().getLoc(), End;
  const MCExpr *Expr;
  if (getParser().parseExpression(Expr, End))
    return ParseStatus::Failure;
  addOperand(Operands, Expr, {Start, End});
  return ParseStatus::Success;
}

ParseStatus R0AsmParser::parseControlOperand(OperandVector &Operands) {
  const auto *Name = find(R0::ControlNames, getTok().getString().lower());
  if (Name != std::end(R0::ControlNames)) {
    addOperand(Operands,
               MCConstantExpr::create(Name - R0::ControlNames, getContext()),
               getTok().getLocRange());
    Lex();
    return ParseStatus::Success;
  }
  if (looksLikeRegister(getTok()))
    return TokError("expected a control register");
  return parseExpressionOperand(Operands);
}

bool R0AsmParser::mentionsSymbol(SMRange Range) {
  // The lexer needs text that ends in a zero.
  std::string Text(Range.Start.getPointer(), Range.End.getPointer());
  AsmLexer Lexer(*getContext().getAsmInfo());
  Lexer.setBuffer(Text);
  while (Lexer.Lex().isNot(AsmToken::Eof))
    if (Lexer.is(AsmToken::Identifier) || Lexer.is(AsmToken::String))
      return true;
  return false;
}

/// A bare number is a distance, and anything with a symbol in it is an address.
ParseStatus R0AsmParser::parseLabelOperand(OperandVector &Operands) {
  SMLoc Start = getTok().getLoc(), End;
  bool IsHalf = getTok().is(AsmToken::Percent);
  const MCExpr *Expr;
  if (getParser().parseExpression(Expr, End))
    return ParseStatus::Failure;
  // LLVM has folded away the symbols whose values it knows already. A new one
  // keeps the result an address, in printed assembly too.
  if (isa<MCConstantExpr>(Expr) && mentionsSymbol({Start, getTok().getLoc()})) {
    MCSymbol *Address = getContext().createNamedTempSymbol("address");
    getStreamer().emitAssignment(Address, Expr);
    Expr = MCSymbolRefExpr::create(Address, getContext());
  }
  if (IsHalf)
    return Error(Start, "expected a label, and not half of one");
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
  Described.reset();
  if (const r0::Operation *Op = R0::getMachine().findOperation(Mnemonic))
    return R0::parseOperation(*this, *Op, Described.emplace());
  return parseMany([&] { return parseOperand(Operands, Mnemonic); });
}

bool R0AsmParser::emit(MCInst Inst, SMLoc Loc) {
  if (auto Missing = R0::findMissing(R0::getMachine(), Inst))
    return Error(Loc, "the machine has no " + *Missing);
  SmallVector<MCInst, 2> Sequence = {Inst};
  if (Inst.getOpcode() == R0::LI)
    Sequence = R0::expandLoadImmediate(Inst, getContext());
  for (MCInst &Step : Sequence) {
    Step.setLoc(Loc);
    getStreamer().emitInstruction(Step, getSTI());
  }
  return false;
}

bool R0AsmParser::MatchAndEmitInstruction(SMLoc Loc, unsigned &,
                                          OperandVector &Operands,
                                          MCStreamer &Out, uint64_t &ErrorInfo,
                                          bool MatchingInlineAsm) {
  if (Described)
    return emit(R0::makeDescribed(*Described), Loc);
  MCInst Inst;
  unsigned Result =
      MatchInstructionImpl(Operands, Inst, ErrorInfo, MatchingInlineAsm);
  if (Result == Match_Success)
    return emit(Inst, Loc);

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
  if (Directive.getString().equals_insensitive(".nops"))
    return parseNops();
  if (Directive.getString().equals_insensitive(".insn")) {
    uint32_t Word;
    return getParser().checkForValidSection() || R0::parseInsn(*this, Word) ||
           emit(R0::makeDescribed(Word), Directive.getLoc());
  }
  return ParseStatus::NoMatch;
}

/// Parses the rest of `.nops BYTES`. As in alignment, zeros make up what is
/// less than an instruction.
bool R0AsmParser::parseNops() {
  SMLoc Loc = getTok().getLoc();
  const MCExpr *Bytes;
  if (getParser().checkForValidSection() ||
      getParser().parseExpression(Bytes) || parseEOL())
    return true;
  MCContext &Ctx = getContext();
  const MCExpr *Size = MCConstantExpr::create(R0::InstructionSize, Ctx);
  getStreamer().emitFill(*MCBinaryExpr::createMod(Bytes, Size, Ctx), 0, Loc);
  getStreamer().emitFill(*MCBinaryExpr::createDiv(Bytes, Size, Ctx),
                         R0::InstructionSize, R0::NopEncoding, Loc);
  return false;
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
