//===- R0InstrDescribed.td - A description's operations ----*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// They are known only when a tool runs, so each opcode here stands for many.
//
//===----------------------------------------------------------------------===//

// To the MC layer, each is its whole word. So is an `.insn`.
let hasSideEffects = true in
def DESCRIBED : Pseudo<(outs), (ins i32imm:$word)>;

// To the compiler, it is one of these. $index is its place in the description,
// and a register that it does not read is r0.
defvar Inputs = (ins GPR:$b, GPR:$c, GPR:$d, i32imm:$imm, i32imm:$index);

multiclass WithResult {
  def "" : Pseudo<(outs GPR:$a), Inputs>;
  let Constraints = "$a = $old" in
  def _UPDATE : Pseudo<(outs GPR:$a), !con((ins GPR:$old), Inputs)>;
}

defm OPERATE : WithResult;
let mayLoad = true in
defm OPERATE_LOAD : WithResult;
let mayStore = true in
def OPERATE_STORE : Pseudo<(outs), !con((ins GPR:$a), Inputs)>;
