//===- Machine.td - Describing an R0 of your own -----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A description includes this, and has one Machine and any number of operations.
// docs/machines.md is the manual.
//
//===----------------------------------------------------------------------===//

#ifndef R0_MACHINE_TD
#define R0_MACHINE_TD

class Machine {
  bit HasMultiply = true;
  bit HasDivide = true;
  bit HasMovem = true;
  bit HasSRegs = true;
  // Any of 9 to 28.
  list<int> AbsentRegisters = [];

  // The cycles until a result can be used.
  int LoadLatency = 1;
  int MultiplyLatency = 1;
  int DivideLatency = 1;
  // The extra cycles of each taken branch, jump, call and return.
  int TakenBranchPenalty = 0;
}

class AddedInstruction<string mnemonic, int opcode, int function> {
  string Mnemonic = mnemonic;
  int Opcode = opcode;
  int Function = function;
  // By default, that of the slowest of its load, multiplication and division.
  int Latency = ?;
}

// The behaviour's leaves are numbers, the registers $a to $d, and $imm or $uimm.
// The result goes to $a, unless it is a store.
class Operation<string mnemonic, int opcode, int function, dag behaviour>
    : AddedInstruction<mnemonic, opcode, function> {
  dag Behaviour = behaviour;
  // Whether the libraries are to use it too.
  bit InLibraries = false;
}

// Its behaviour comes from a shared library. The inputs are as in (ins $b, $c).
class ExternalOperation<string mnemonic, int opcode, int function, dag inputs>
    : AddedInstruction<mnemonic, opcode, function> {
  dag Inputs = inputs;
}

def ins;

foreach name = [
  "add", "sub", "mul", "mulhs", "mulhu", "sdiv", "udiv", "srem", "urem", "and",
  "or", "xor", "shl", "srl", "sra", "rotl", "rotr", "fshl", "fshr", "smin",
  "smax", "umin", "umax", "abs", "abds", "abdu", "saddsat", "uaddsat",
  "ssubsat", "usubsat", "ctpop", "ctlz", "cttz", "bswap", "bitreverse", "seteq",
  "setne", "setlt", "setle", "setgt", "setge", "setult", "setule", "setugt",
  "setuge", "select", "load", "sextloadi16", "zextloadi16", "sextloadi8",
  "zextloadi8", "store", "truncstorei16", "truncstorei8"
] in def name#"";

// Each of these is short for some of the above: (not x), (ineg x), (i32 x),
// (sext_inreg x, i8) and (setcc x, y, SETLT).
foreach name = [
  "not", "ineg", "i32", "sext_inreg", "i8", "i16", "setcc", "SETEQ", "SETNE",
  "SETLT", "SETLE", "SETGT", "SETGE", "SETULT", "SETULE", "SETUGT", "SETUGE"
] in def name#"";

#endif // R0_MACHINE_TD
