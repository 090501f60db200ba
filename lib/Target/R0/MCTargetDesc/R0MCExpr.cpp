//===- R0MCExpr.cpp - The %hi and %lo operators ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0MCExpr.h"
#include "r0/ABI.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCStreamer.h"

using namespace llvm;

const MCExpr *R0MCExpr::create(Half Which, const MCExpr *Expr, MCContext &Ctx) {
  int64_t Value;
  if (!Expr->evaluateAsAbsolute(Value))
    return new (Ctx) R0MCExpr(Which, Expr);
  return MCConstantExpr::create(
      Which == High ? r0::getHi16(Value) : r0::getLo16(Value), Ctx);
}

void R0MCExpr::printImpl(raw_ostream &OS, const MCAsmInfo *MAI) const {
  OS << (Which == High ? "%hi(" : "%lo(");
  Whole->print(OS, MAI);
  OS << ')';
}

bool R0MCExpr::evaluateAsRelocatableImpl(MCValue &Result,
                                         const MCAssembler *Asm,
                                         const MCFixup *Fixup) const {
  return Whole->evaluateAsRelocatable(Result, Asm, Fixup);
}

void R0MCExpr::visitUsedExpr(MCStreamer &Streamer) const {
  Streamer.visitUsedExpr(*Whole);
}
