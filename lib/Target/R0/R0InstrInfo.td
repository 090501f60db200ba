//===- R0InstrInfo.td - Instructions -----------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every instruction of the machine, with its encoding. R0Tiles.td says when
// the compiler selects each one.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

class RegisterOp<bits<6> function, string mnemonic>
    : FormatR<0x01, function, (outs GPR:$a), (ins GPR:$b, GPR:$c), mnemonic,
              "$a, $b, $c">;

let isCommutable = true in {
  def ADD   : RegisterOp<0x00, "add">;
  def MUL   : RegisterOp<0x02, "mul">;
  def MULH  : RegisterOp<0x07, "mulh">;
  def MULHU : RegisterOp<0x08, "mulhu">;
  def AND   : RegisterOp<0x10, "and">;
  def OR    : RegisterOp<0x11, "or">;
  def XOR   : RegisterOp<0x12, "xor">;
  def NOR   : RegisterOp<0x13, "nor">;
  def SEQ   : RegisterOp<0x20, "seq">;
  def SNE   : RegisterOp<0x21, "sne">;
}

def SUB  : RegisterOp<0x01, "sub">;
def SLL  : RegisterOp<0x18, "sll">;
def SRL  : RegisterOp<0x19, "srl">;
def SRA  : RegisterOp<0x1a, "sra">;
def SLT  : RegisterOp<0x22, "slt">;
def SGE  : RegisterOp<0x23, "sge">;
def SLTU : RegisterOp<0x24, "sltu">;
def SGEU : RegisterOp<0x25, "sgeu">;

// These trap on zero, so they must not be hoisted above the test for it.
let hasSideEffects = true in {
  def DIV  : RegisterOp<0x03, "div">;
  def DIVU : RegisterOp<0x04, "divu">;
  def REM  : RegisterOp<0x05, "rem">;
  def REMU : RegisterOp<0x06, "remu">;
}

class ImmediateOp<bits<6> opcode, string mnemonic, Operand type>
    : FormatI<opcode, (outs GPR:$a), (ins GPR:$b, type:$imm), mnemonic,
              "$a, $b, $imm">;

// With r0 or a frame slot as the source, these make a constant.
let isReMaterializable = true, isAsCheapAsAMove = true in {
  def ADDI  : ImmediateOp<0x08, "addi", low16>;
  def ORI   : ImmediateOp<0x0b, "ori", uimm16>;
  let b = 0 in
  def LUI : FormatI<0x0e, (outs GPR:$a), (ins high16:$imm), "lui", "$a, $imm">;
}

def SUBI  : ImmediateOp<0x09, "subi", simm16>;
def ANDI  : ImmediateOp<0x0a, "andi", uimm16>;
def XORI  : ImmediateOp<0x0c, "xori", uimm16>;
def ANDNI : ImmediateOp<0x0d, "andni", uimm16>;
def SEQI  : ImmediateOp<0x14, "seqi", simm16>;
def SNEI  : ImmediateOp<0x15, "snei", simm16>;
def SLTI  : ImmediateOp<0x16, "slti", simm16>;
def SLTIU : ImmediateOp<0x17, "sltiu", simm16>;

class ShiftOp<bits<6> opcode, string mnemonic>
    : ImmediateOp<opcode, mnemonic, uimm5> {
  let imm{15-5} = 0;
}

def SLLI : ShiftOp<0x10, "slli">;
def SRLI : ShiftOp<0x11, "srli">;
def SRAI : ShiftOp<0x12, "srai">;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

// Written `op a, imm(b)`.
class Addressed<bits<6> opcode, string mnemonic, dag outs, dag value = (ins)>
    : FormatI<opcode, outs, !con(value, (ins GPR:$b, low16:$imm)), mnemonic,
              "$a, ${imm}(${b})">;

let mayLoad = true in
class Load<bits<6> opcode, string mnemonic>
    : Addressed<opcode, mnemonic, (outs GPR:$a)>;

def LOAD   : Load<0x18, "load">;
def LOADH  : Load<0x19, "loadh">;
def LOADHU : Load<0x1a, "loadhu">;
def LOADB  : Load<0x1b, "loadb">;
def LOADBU : Load<0x1c, "loadbu">;

let mayStore = true in
class Store<bits<6> opcode, string mnemonic>
    : Addressed<opcode, mnemonic, (outs), (ins GPR:$a)>;

def STORE  : Store<0x1d, "store">;
def STOREH : Store<0x1e, "storeh">;
def STOREB : Store<0x1f, "storeb">;

let c = 0, mayLoad = true, mayStore = true in
def MOVEM : FormatR<0x02, 0, (outs), (ins GPR:$a, GPR:$b), "movem",
                    "(${a}), (${b})">;

//===----------------------------------------------------------------------===//
// Control
//===----------------------------------------------------------------------===//

let isBranch = true, isTerminator = true in
class Branch<bits<6> opcode, string mnemonic>
    : FormatI<opcode, (outs), (ins GPR:$a, GPR:$b, label16:$imm), mnemonic,
              "$a, $b, $imm">;

def BEQ  : Branch<0x20, "beq">;
def BNE  : Branch<0x21, "bne">;
def BLT  : Branch<0x22, "blt">;
def BGE  : Branch<0x23, "bge">;
def BLTU : Branch<0x24, "bltu">;
def BGEU : Branch<0x25, "bgeu">;

let isBranch = true, isTerminator = true, isBarrier = true in
def JUMP : FormatJ<0x05, "jump", label26>;

let isCall = true, Defs = [R31] in
def CALL : FormatJ<0x06, "call", callee26>;

def JALR : Addressed<0x07, "jalr", (outs GPR:$a)>;

//===----------------------------------------------------------------------===//
// System and SRegs
//===----------------------------------------------------------------------===//

let hasSideEffects = true in {
  let c = 0, SchedRW = [WriteResult, WriteResult] in
  def RDCYCLE : FormatR<0x02, 1, (outs GPR:$a, GPR:$b), (ins), "rdcycle",
                        "$a, $b">;

  let a = 0, b = 0 in
  def TRAP : FormatI<0x04, (outs), (ins uimm16:$imm), "trap", "$imm">;
}

// A write may let a handler in, which can reach any memory.
let hasSideEffects = true in {
  let b = 0, imm<15...5> = 0 in
  def RDCTL : FormatI<0x2c, (outs GPR:$a), (ins control:$imm), "rdctl",
                      "$a, $imm">;

  let mayLoad = true, mayStore = true, imm<15...5> = 0 in
  def SWAPCTL : ImmediateOp<0x2d, "swapctl", control>;

  let a = 0, b = 0, c = 0 in {
    let isReturn = true, isTerminator = true, isBarrier = true in
    def RETT : FormatR<0x02, 2, (outs), (ins), "rett", "">;

    let mayLoad = true, mayStore = true in
    def WFI : FormatR<0x02, 3, (outs), (ins), "wfi", "">;
  }
}

// The host and the devices reach memory that no operand names.
let hasSideEffects = true, mayLoad = true, mayStore = true in {
  let a = 0, b = 0 in
  def HOSTCALL : FormatI<0x03, (outs), (ins uimm16:$imm), "hostcall", "$imm">;

  def SREQ : FormatQ<0x28, (outs),
                     (ins GPR:$a, GPR:$b, GPR:$c, GPR:$d, uimm6:$kind), "sreq",
                     "(${a}), $b, $c, $d, $kind">;
  def SWAIT : Addressed<0x29, "swait", (outs GPR:$a)>;
  def SPOLL : Addressed<0x2a, "spoll", (outs GPR:$a)>;

  let b = 0 in
  def SCLEAR : FormatI<0x2b, (outs), (ins GPR:$a, low16:$imm), "sclear",
                       "${imm}(${a})">;
}
