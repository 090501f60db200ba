//===- R0InstrCompiler.td - Pseudos and patterns -----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the compiler selects outside expression trees: calls, returns, jumps
// and traps.
//
//===----------------------------------------------------------------------===//

def SDT_Call : SDTypeProfile<0, -1, [SDTCisVT<0, i32>]>;
def SDT_CallFrame : SDTypeProfile<0, 2, [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def SDT_TwoWords : SDTypeProfile<2, 0, [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;

def callseq_start
    : SDNode<"ISD::CALLSEQ_START", SDT_CallFrame, [SDNPHasChain, SDNPOutGlue]>;
def callseq_end : SDNode<"ISD::CALLSEQ_END", SDT_CallFrame,
                         [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue]>;
def r0_call : SDNode<"R0ISD::CALL", SDT_Call,
                     [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue, SDNPVariadic]>;
def r0_tail_call : SDNode<"R0ISD::TAIL_CALL", SDT_Call,
                          [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;
def r0_return : SDNode<"R0ISD::RETURN", SDTNone,
                       [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;
def r0_leave_handler : SDNode<"R0ISD::LEAVE_HANDLER", SDTNone,
                              [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;
def r0_read_cycles : SDNode<"R0ISD::READ_CYCLES", SDT_TwoWords,
                            [SDNPHasChain, SDNPSideEffect]>;

let Defs = [R30], Uses = [R30], hasSideEffects = true, Size = 0 in {
  def ADJCALLSTACKDOWN : Pseudo<(outs), (ins i32imm:$bytes, i32imm:$pushed)>;
  def ADJCALLSTACKUP : Pseudo<(outs), (ins i32imm:$bytes, i32imm:$popped)>;
}

// `then` if the instruction whose opcode is `branch` would be taken on `a` and
// `b`. It becomes that branch and a move.
let usesCustomInserter = true, Size = 8 in
def SELECT : Pseudo<(outs GPR:$result), (ins GPR:$a, GPR:$b, i32imm:$branch,
                                             GPR:$then, GPR:$else)>;

// A control register that is the same whenever this thread runs.
let isCodeGenOnly = true, isReMaterializable = true, b = 0, imm<15...5> = 0 in
def READ_THREAD_CONTROL : FormatI<0x2c, (outs GPR:$a), (ins control:$imm),
                                  "rdctl", "$a, $imm">;

// One jalr or jump each, with the properties of that use.
let isCall = true, Defs = [R31] in
def CALL_INDIRECT : Pseudo<(outs), (ins GPR:$target)>,
                    PseudoInstExpansion<(JALR R31, GPR:$target, 0)>;

let isTerminator = true, isBarrier = true in {
  let isBranch = true, isIndirectBranch = true in
  def JUMP_INDIRECT : Pseudo<(outs), (ins GPR:$target)>,
                      PseudoInstExpansion<(JALR r0, GPR:$target, 0)>;

  let isReturn = true in
  def RET : Pseudo<(outs), (ins)>, PseudoInstExpansion<(JALR r0, R31, 0)>;

  let isReturn = true, isCall = true, Uses = [R30] in {
    def TAIL_CALL : Pseudo<(outs), (ins callee26:$target)>,
                    PseudoInstExpansion<(JUMP label26:$target)>;
    def TAIL_CALL_INDIRECT : Pseudo<(outs), (ins CallerSavedGPR:$target)>,
                             PseudoInstExpansion<(JALR r0, GPR:$target, 0)>;
  }
}

def : Pat<(callseq_start timm:$a, timm:$b),
          (ADJCALLSTACKDOWN timm:$a, timm:$b)>;
def : Pat<(callseq_end timm:$a, timm:$b), (ADJCALLSTACKUP timm:$a, timm:$b)>;

foreach callee = [tglobaladdr, texternalsym] in {
  def : Pat<(r0_call callee:$target), (CALL callee:$target)>;
  def : Pat<(r0_tail_call callee:$target), (TAIL_CALL callee:$target)>;
}
def : Pat<(r0_call GPR:$target), (CALL_INDIRECT $target)>;
def : Pat<(r0_tail_call CallerSavedGPR:$target), (TAIL_CALL_INDIRECT $target)>;
def : Pat<(r0_return), (RET)>;
def : Pat<(r0_leave_handler), (RETT)>;

def : Pat<(br bb:$target), (JUMP bb:$target)>;
def : Pat<(brind GPR:$target), (JUMP_INDIRECT $target)>;

def : Pat<(trap), (TRAP 0)>;
def : Pat<(debugtrap), (TRAP 1)>;
def : Pat<(r0_read_cycles), (RDCYCLE)>;
