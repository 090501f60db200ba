//===- R0SReg.td - Instructions of the SReg passes ---------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// R0SRegFrame replaces these three.
//
//===----------------------------------------------------------------------===//

// The next SReg of the function, which has $size slots.
let hasSideEffects = true, isNotDuplicable = true in
def SREG_DECLARE : Pseudo<(outs), (ins i32imm:$size, unknown:$name)>;

// An event of SRegFlow.h.
let hasSideEffects = true in
def SREG_MARK : Pseudo<(outs), (ins i32imm:$kind, i32imm:$sreg,
                                    i32imm:$element)>;

// The handle that lies $offset bytes into an SReg.
def SREG_ADDRESS : Pseudo<(outs GPR:$a), (ins i32imm:$sreg, i32imm:$offset)>;

// An operation does not name ssp, and yet is valid only below it. So these two
// forms of addi have side effects, which keep them all in order.
let hasSideEffects = true, isCodeGenOnly = true in {
  def SSP_MOVE : ImmediateOp<0x08, "addi", simm16>;
  def SSP_READ : ImmediateOp<0x08, "addi", simm16>;
}
