//===- R0Tiles.td - Tiles ----------------------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What each instruction can compute. Of two tiles that are equally good, the
// earlier one is chosen.
//
//===----------------------------------------------------------------------===//

def negated : Transform<"-C">;
def inverted : Transform<"~C">;
def top_half : Transform<"uint32_t(C) >> 16">;
def hi16 : Transform<"::r0::getHi16(C)">;
def lo16 : Transform<"::r0::getLo16(C)">;

//===----------------------------------------------------------------------===//
// Constants and addresses
//===----------------------------------------------------------------------===//

def const_top_half : ConstantLeaf<"uint16_t(C) == 0">;

def : Tile<(i32 0), (i32 r0)>;
def : Tile<(i32 const_s16:$c), (ADDI r0, $c)>;
def : Tile<(i32 const_u16:$c), (ORI r0, $c)>;
def : Tile<(i32 const_top_half:$c), (LUI (top_half $c))>;
def : Tile<(i32 const32:$c), (LI $c)>;
def : Tile<(i32 symbol:$s), (LI $s)>;
def : Tile<(i32 frame:$f), (ADDI $f, 0)>;
def : Tile<(add frame:$f, const_s16:$c), (ADDI $f, $c)>;

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

class RegisterTile<SDPatternOperator op, Instruction inst>
    : Tile<(op GPR:$a, GPR:$b), (inst $a, $b)>;

def : RegisterTile<add, ADD>;
def : RegisterTile<sub, SUB>;
def : RegisterTile<mul, MUL>;
def : RegisterTile<mulhs, MULH>;
def : RegisterTile<mulhu, MULHU>;
def : RegisterTile<sdiv, DIV>;
def : RegisterTile<udiv, DIVU>;
def : RegisterTile<srem, REM>;
def : RegisterTile<urem, REMU>;
def : RegisterTile<and, AND>;
def : RegisterTile<or, OR>;
def : RegisterTile<xor, XOR>;

class ConstantTile<SDPatternOperator op, ConstantLeaf leaf, Instruction inst>
    : Tile<(op GPR:$a, leaf:$c), (inst $a, $c)>;

// LLVM writes `x - 4` as `x + -4`.
def const_subtrahend : ConstantLeaf<"(C < 0 && C > -32768) || C == 32768">;
def const_cleared_bits : ConstantLeaf<"isUInt<16>(~C)">;

def : Tile<(add GPR:$a, const_subtrahend:$c), (SUBI $a, (negated $c))>;
def : ConstantTile<add, const_s16, ADDI>;
def : ConstantTile<and, const_u16, ANDI>;
def : Tile<(and GPR:$a, const_cleared_bits:$c), (ANDNI $a, (inverted $c))>;
def : ConstantTile<or, const_u16, ORI>;
def : ConstantTile<xor, const_u16, XORI>;
def : Tile<(xor GPR:$a, -1), (NOR $a, r0)>;
def : Tile<(xor (or GPR:$a, GPR:$b), -1), (NOR $a, $b)>;

// A mask that keeps all five bits of a count changes nothing.
def const_count_mask : ConstantLeaf<"(C & 31) == 31">;

multiclass ShiftTiles<SDNode op, Instruction byRegister,
                      Instruction byConstant> {
  def : RegisterTile<op, byRegister>;
  def : ConstantTile<op, const_u5, byConstant>;
  def : Tile<(op GPR:$a, (and GPR:$b, const_count_mask)), (byRegister $a, $b)>;
}

defm : ShiftTiles<shl, SLL, SLLI>;
defm : ShiftTiles<srl, SRL, SRLI>;
defm : ShiftTiles<sra, SRA, SRAI>;

//===----------------------------------------------------------------------===//
// Conditions: as a value, in a branch and in a select
//===----------------------------------------------------------------------===//

// `test` holds when `branch` on `operands` is taken.
multiclass DecisionTiles<dag test, Instruction branch, dag operands> {
  def : Tile<(brcond test, block:$target),
             !con(!setdagop(operands, branch), (branch $target))>;
  def : Tile<(select test, GPR:$then, GPR:$else),
             !con(!setdagop(operands, SELECT), (SELECT branch, $then, $else))>;
}

multiclass ConditionTiles<dag test, Instruction set, Instruction branch,
                          dag operands>
    : DecisionTiles<test, branch, operands> {
  def : Tile<test, !setdagop(operands, set)>;
}

defm : DecisionTiles<(i32 GPR:$a), BNE, (ins $a, r0)>;

defm : ConditionTiles<(seteq GPR:$a, GPR:$b), SEQ, BEQ, (ins $a, $b)>;
defm : ConditionTiles<(setne GPR:$a, GPR:$b), SNE, BNE, (ins $a, $b)>;
defm : ConditionTiles<(setlt GPR:$a, GPR:$b), SLT, BLT, (ins $a, $b)>;
defm : ConditionTiles<(setge GPR:$a, GPR:$b), SGE, BGE, (ins $a, $b)>;
defm : ConditionTiles<(setgt GPR:$a, GPR:$b), SLT, BLT, (ins $b, $a)>;
defm : ConditionTiles<(setle GPR:$a, GPR:$b), SGE, BGE, (ins $b, $a)>;
defm : ConditionTiles<(setult GPR:$a, GPR:$b), SLTU, BLTU, (ins $a, $b)>;
defm : ConditionTiles<(setuge GPR:$a, GPR:$b), SGEU, BGEU, (ins $a, $b)>;
defm : ConditionTiles<(setugt GPR:$a, GPR:$b), SLTU, BLTU, (ins $b, $a)>;
defm : ConditionTiles<(setule GPR:$a, GPR:$b), SGEU, BGEU, (ins $b, $a)>;

// LLVM's forms of `a >= 0` and `a <= 0`.
defm : ConditionTiles<(setgt GPR:$a, -1), SGE, BGE, (ins $a, r0)>;
defm : ConditionTiles<(setlt GPR:$a, 1), SGE, BGE, (ins r0, $a)>;

def : ConstantTile<seteq, const_s16, SEQI>;
def : ConstantTile<setne, const_s16, SNEI>;
def : ConstantTile<setlt, const_s16, SLTI>;
def : ConstantTile<setult, const_s16, SLTIU>;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

class AddressMode<dag tree, dag base, dag offset> {
  dag Tree = tree;
  dag Base = base;
  dag Offset = offset;
}

defvar AddressModes = [
  AddressMode<(i32 GPR:$b), (i32 $b), (i32 0)>,
  AddressMode<(add GPR:$b, const_s16:$c), (i32 $b), (i32 $c)>,
  AddressMode<(add GPR:$b, const32:$c), (ADD $b, (LUI (hi16 $c))), (lo16 $c)>,
  AddressMode<(i32 frame:$f), (i32 $f), (i32 0)>,
  AddressMode<(add frame:$f, const_s16:$c), (i32 $f), (i32 $c)>,
  AddressMode<(i32 const_s16:$c), (i32 r0), (i32 $c)>,
  AddressMode<(i32 const32:$c), (LUI (hi16 $c)), (lo16 $c)>,
  AddressMode<(i32 symbol:$s), (LUI $s), (i32 $s)>,
  AddressMode<(add GPR:$b, symbol:$s), (ADD $b, (LUI $s)), (i32 $s)>,
  AddressMode<(add symbol:$s, GPR:$b), (ADD $b, (LUI $s)), (i32 $s)>
];

multiclass LoadTiles<PatFrag op, Instruction inst> {
  foreach mode = AddressModes in
    def : Tile<(op mode.Tree), (inst mode.Base, mode.Offset)>;
}

defm : LoadTiles<load, LOAD>;
defm : LoadTiles<sextloadi16, LOADH>;
defm : LoadTiles<zextloadi16, LOADHU>;
defm : LoadTiles<sextloadi8, LOADB>;
defm : LoadTiles<zextloadi8, LOADBU>;

multiclass StoreTiles<PatFrag op, Instruction inst> {
  foreach mode = AddressModes in
    def : Tile<(op GPR:$value, mode.Tree),
               (inst $value, mode.Base, mode.Offset)>;
}

defm : StoreTiles<store, STORE>;
defm : StoreTiles<truncstorei16, STOREH>;
defm : StoreTiles<truncstorei8, STOREB>;

def : Tile<(store (load GPR:$from), GPR:$to), (MOVEM $to, $from)>;
