//===- R0Operand.h - A parsed assembly operand ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_ASMPARSER_R0OPERAND_H
#define R0_LIB_TARGET_R0_ASMPARSER_R0OPERAND_H

#include "MCTargetDesc/R0Immediates.h"
#include "MCTargetDesc/R0InstPrinter.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCParser/MCParsedAsmOperand.h"
#include "llvm/Support/raw_ostream.h"
#include <variant>

namespace llvm {

/// A mnemonic or a parenthesis, a register, or an expression. The generated
/// matcher calls the predicates and the add...Operands methods.
class R0Operand final : public MCParsedAsmOperand {
public:
  using Content = std::variant<StringRef, MCRegister, const MCExpr *>;

  R0Operand(Content Value, SMRange Range) : Value(Value), Range(Range) {}

  bool isToken() const override {
    return std::holds_alternative<StringRef>(Value);
  }
  bool isReg() const override {
    return std::holds_alternative<MCRegister>(Value);
  }
  bool isImm() const override {
    return std::holds_alternative<const MCExpr *>(Value);
  }
  bool isMem() const override { return false; }

  StringRef getToken() const { return std::get<StringRef>(Value); }
  MCRegister getReg() const override { return std::get<MCRegister>(Value); }
  const MCExpr *getExpr() const { return std::get<const MCExpr *>(Value); }
  SMLoc getStartLoc() const override { return Range.Start; }
  SMLoc getEndLoc() const override { return Range.End; }

  /// Whether this may stand in a field of \p Type. A value that is not known
  /// yet is checked when its fixup is applied.
  template <R0::OperandType Type> bool fits() const {
    constexpr R0::ImmediateField Field = R0::getImmediateField(Type);
    if (!isImm())
      return false;
    std::optional<int64_t> Constant = getConstant();
    return !Constant || Field.fits(*Constant);
  }

  bool isWord() const {
    if (!isImm())
      return false;
    std::optional<int64_t> Constant = getConstant();
    return !Constant || isInt<32>(*Constant) || isUInt<32>(*Constant);
  }

  void addRegOperands(MCInst &Inst, unsigned) const {
    Inst.addOperand(MCOperand::createReg(getReg()));
  }

  void addImmOperands(MCInst &Inst, unsigned) const {
    std::optional<int64_t> Constant = getConstant();
    Inst.addOperand(Constant ? MCOperand::createImm(*Constant)
                             : MCOperand::createExpr(getExpr()));
  }

  void print(raw_ostream &OS) const override {
    if (isToken())
      OS << '\'' << getToken() << '\'';
    else if (isReg())
      OS << R0InstPrinter::getRegisterName(getReg());
    else
      OS << *getExpr();
  }

private:
  /// The expression parser has already folded whatever is constant.
  std::optional<int64_t> getConstant() const {
    if (const auto *Constant = dyn_cast<MCConstantExpr>(getExpr()))
      return Constant->getValue();
    return std::nullopt;
  }

  Content Value;
  SMRange Range;
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_ASMPARSER_R0OPERAND_H
