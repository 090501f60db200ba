//===- R0InstrAliases.td - Assembly aliases ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def : InstAlias<"nop", (ADD r0, r0, r0), 2>;
def : InstAlias<"mov\t$a, $b", (ADD GPR:$a, GPR:$b, r0)>;
def : InstAlias<"mov\t$a, $imm", (ADDI GPR:$a, r0, low16:$imm)>;
def : InstAlias<"neg\t$a, $b", (SUB GPR:$a, r0, GPR:$b)>;
def : InstAlias<"not\t$a, $b", (NOR GPR:$a, GPR:$b, r0)>;
def : InstAlias<"ret", (JALR r0, R31, 0), 2>;
def : InstAlias<"jumpr\t$b", (JALR r0, GPR:$b, 0)>;
def : InstAlias<"callr\t$b", (JALR R31, GPR:$b, 0)>;
def : InstAlias<"wrctl\t$b, $imm", (SWAPCTL r0, GPR:$b, control:$imm)>;

// The rest are accepted but never printed.
class InputAlias<string assembly, dag result> : InstAlias<assembly, result, 0>;

class SwappedBranch<string mnemonic, Instruction branch>
    : InputAlias<mnemonic # "\t$a, $b, $label",
                 (branch GPR:$b, GPR:$a, label16:$label)>;

def : SwappedBranch<"bgt", BLT>;
def : SwappedBranch<"ble", BGE>;
def : SwappedBranch<"bgtu", BLTU>;
def : SwappedBranch<"bleu", BGEU>;

foreach inst = [LOAD, LOADH, LOADHU, LOADB, LOADBU, STORE, STOREH, STOREB, JALR,
                SWAIT, SPOLL] in
  def : InputAlias<!subst("${imm}", "", inst.AsmString),
                   (inst GPR:$a, GPR:$b, 0)>;
def : InputAlias<"sclear\t(${a})", (SCLEAR GPR:$a, 0)>;

// Any constant or address; R0::expandLoadImmediate gives its instructions. The
// compiler keeps it whole so that the allocator can rematerialise it.
let isPseudo = true, isAsmParserOnly = true, isReMaterializable = true,
    isMoveImm = true, Size = 8 in
def LI : R0Instruction<(outs GPR:$a), (ins imm32:$imm), "li\t$a, $imm">;
