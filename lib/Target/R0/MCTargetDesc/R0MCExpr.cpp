//===- R0MCExpr.cpp - The %hi and %lo operators ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0MCExpr.h"
#include "r0/ABI.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSymbolELF.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;

static int64_t halve(R0MCExpr::Half Which, int64_t Value) {
  return Which == R0MCExpr::High ? r0::getHi16(Value) : r0::getLo16(Value);
}

const MCExpr *R0MCExpr::create(Half Which, const MCExpr *Expr, MCContext &Ctx,
                               bool IsThreadLocal) {
  int64_t Value;
  if (!Expr->evaluateAsAbsolute(Value))
    return new (Ctx) R0MCExpr(Which, Expr, IsThreadLocal);
  return MCConstantExpr::create(halve(Which, Value), Ctx);
}

void R0MCExpr::printImpl(raw_ostream &OS, const MCAsmInfo *MAI) const {
  OS << (IsThreadLocal ? "%tls_" : "%") << (Which == High ? "hi(" : "lo(");
  Whole->print(OS, MAI);
  OS << ')';
}

bool R0MCExpr::evaluateAsRelocatableImpl(MCValue &Result,
                                         const MCAssembler *Asm,
                                         const MCFixup *Fixup) const {
  if (!Whole->evaluateAsRelocatable(Result, Asm, Fixup))
    return false;
  if (!Result.isAbsolute())
    return Fixup && Fixup->getValue() == this;
  int64_t Value = Result.getConstant();
  if (!isInt<32>(Value) && !isUInt<32>(Value)) {
    if (!Asm || !Fixup)
      return false;
    Asm->getContext().reportError(
        Fixup->getLoc(), "value " + Twine(Value) + " does not fit in 32 bits");
  }
  Result = MCValue::get(halve(Which, Value));
  return true;
}

void R0MCExpr::visitUsedExpr(MCStreamer &Streamer) const {
  Streamer.visitUsedExpr(*Whole);
}

void R0MCExpr::fixELFSymbolsInTLSFixups(MCAssembler &) const {
  MCValue Value;
  if (IsThreadLocal && Whole->evaluateAsRelocatable(Value, nullptr, nullptr) &&
      Value.getSymA())
    cast<MCSymbolELF>(Value.getSymA()->getSymbol()).setType(ELF::STT_TLS);
}
