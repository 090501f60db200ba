//===- R0CallingConv.td - The calling convention -----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Values arrive here already split into words; docs/abi.md has the rules.
//
//===----------------------------------------------------------------------===//

def CC_R0 : CallingConv<[
  CCIfNest<CCAssignToReg<[R15]>>,
  CCAssignToReg<[R1, R2, R3, R4, R5, R6, R7, R8]>,
  CCAssignToStack<4, 4>
]>;

def RetCC_R0 : CallingConv<[CCAssignToReg<[R1, R2]>]>;

// What a call leaves intact.
def CSR_Call : CalleeSavedRegs<(add R28, (sequence "R%u", 16, 27))>;

// What a function saves before changing it. ra and fp come first, which makes
// them the frame record.
def CSR_Frame : CalleeSavedRegs<(add R31, CSR_Call)>;

// A handler can come between any two instructions.
def CSR_Handler : CalleeSavedRegs<(add CSR_Frame, (sequence "R%u", 1, 15))>;
