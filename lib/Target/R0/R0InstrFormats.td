//===- R0InstrFormats.td - Instruction formats -------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The four formats of docs/isa.md. A format names its register fields a to d,
// and an instruction's operands take those names.
//
//===----------------------------------------------------------------------===//

class R0Instruction<dag outs, dag ins, string assembly> : Instruction {
  let Namespace = "R0";
  let OutOperandList = outs;
  let InOperandList = ins;
  let AsmString = assembly;
  let Size = 4;
  let SchedRW = [WriteResult];
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
}

class Encoded<bits<6> opcode, dag outs, dag ins, string mnemonic,
              string operands>
    : R0Instruction<outs, ins,
                    mnemonic # !if(!empty(operands), "", "\t") # operands> {
  field bits<32> Inst;
  field bits<32> SoftFail = 0;
  let Inst{31-26} = opcode;
}

class FormatR<bits<6> opcode, bits<6> function, dag outs, dag ins,
              string mnemonic, string operands>
    : Encoded<opcode, outs, ins, mnemonic, operands> {
  bits<5> a;
  bits<5> b;
  bits<5> c;
  let Inst{25-21} = a;
  let Inst{20-16} = b;
  let Inst{15-11} = c;
  let Inst{10-6} = 0;
  let Inst{5-0} = function;
}

class FormatI<bits<6> opcode, dag outs, dag ins, string mnemonic,
              string operands>
    : Encoded<opcode, outs, ins, mnemonic, operands> {
  bits<5> a;
  bits<5> b;
  bits<16> imm;
  let Inst{25-21} = a;
  let Inst{20-16} = b;
  let Inst{15-0} = imm;
}

class FormatJ<bits<6> opcode, string mnemonic, Operand type>
    : Encoded<opcode, (outs), (ins type:$label), mnemonic, "$label"> {
  bits<26> label;
  let Inst{25-0} = label;
}

class FormatQ<bits<6> opcode, dag outs, dag ins, string mnemonic,
              string operands>
    : Encoded<opcode, outs, ins, mnemonic, operands> {
  bits<5> a;
  bits<5> b;
  bits<5> c;
  bits<5> d;
  bits<6> kind;
  let Inst{25-21} = a;
  let Inst{20-16} = b;
  let Inst{15-11} = c;
  let Inst{10-6} = d;
  let Inst{5-0} = kind;
}

// Exists only inside the compiler.
class Pseudo<dag outs, dag ins> : R0Instruction<outs, ins, ""> {
  let isPseudo = true;
  let isCodeGenOnly = true;
}
