//===- R0LoadImmediate.cpp - The expansion of li --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0LoadImmediate.h"
#include "R0MCExpr.h"
#include "R0MCTargetDesc.h"
#include "llvm/MC/MCInstBuilder.h"

using namespace llvm;

SmallVector<MCInst, 2> R0::expandLoadImmediate(MCRegister Dest, int32_t Value) {
  if (isInt<16>(Value))
    return {MCInstBuilder(ADDI).addReg(Dest).addReg(Zero).addImm(Value)};

  uint16_t High = Value >> 16, Low = Value;
  SmallVector<MCInst, 2> Result;
  if (High)
    Result.push_back(MCInstBuilder(LUI).addReg(Dest).addImm(High));
  if (Low)
    Result.push_back(MCInstBuilder(ORI)
                         .addReg(Dest)
                         .addReg(High ? Dest : MCRegister(Zero))
                         .addImm(Low));
  return Result;
}

SmallVector<MCInst, 2> R0::expandLoadImmediate(const MCInst &LI,
                                               MCContext &Ctx) {
  MCRegister Dest = LI.getOperand(0).getReg();
  const MCOperand &Value = LI.getOperand(1);
  if (Value.isImm())
    return expandLoadImmediate(Dest, Value.getImm());
  if (const auto *Part = dyn_cast<R0MCExpr>(Value.getExpr()))
    return {MCInstBuilder(Part->getHalf() == R0MCExpr::High ? ORI : ADDI)
                .addReg(Dest)
                .addReg(Zero)
                .addExpr(Part)};

  auto Take = [&](R0MCExpr::Half Which) {
    return R0MCExpr::create(Which, Value.getExpr(), Ctx);
  };
  return {MCInstBuilder(LUI).addReg(Dest).addExpr(Take(R0MCExpr::High)),
          MCInstBuilder(ADDI).addReg(Dest).addReg(Dest).addExpr(
              Take(R0MCExpr::Low))};
}
