//===- R0Operands.td - Immediate operands ------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each operand states its range once. The assembler, the encoder and the
// machine verifier all read it from here.
//
//===----------------------------------------------------------------------===//

class ImmediateClass<string name, string predicate, string expected>
    : AsmOperandClass {
  let Name = name;
  let PredicateMethod = predicate;
  let RenderMethod = "addImmOperands";
  let DiagnosticString = "expected " # expected;
}

// `kind` names the row of R0Immediates.h that describes the field.
class Immediate<string kind, string expected> : Operand<i32> {
  let ParserMatchClass =
      ImmediateClass<kind, "fits<R0::OPERAND_" # !toupper(kind) # ">",
                     expected>;
  let OperandNamespace = "R0";
  let OperandType = "OPERAND_" # !toupper(kind);
  let EncoderMethod = "encodeImmediate<R0::" # OperandType # ">";
  let DecoderMethod = "decodeImmediate<R0::" # OperandType # ">";
}

def simm16 : Immediate<"SImm16", "an integer from -32768 to 32767">;
def uimm16 : Immediate<"UImm16", "an integer from 0 to 65535">;
def uimm6 : Immediate<"UImm6", "an integer from 0 to 63">;
def uimm5 : Immediate<"UImm5", "an integer from 0 to 31">;
def low16 : Immediate<"Low16", "an integer from -32768 to 32767, or %lo(...)">;
def high16 : Immediate<"High16", "an integer from 0 to 65535, or %hi(...)">;

// Where only an expression can stand, `fp` or `r1` is a symbol: C programs
// have functions and variables with such names.
class ExpressionClass<string name, string predicate, string expected,
                      string parser = "parseExpressionOperand">
    : ImmediateClass<name, predicate, expected> {
  let ParserMethod = parser;
}

class Label<string kind, string range, ValueType vt = OtherVT> : Operand<vt> {
  defvar type = "R0::OPERAND_" # !toupper(kind);
  let ParserMatchClass = ExpressionClass<
      kind, "fits<" # type # ">", "a label, or a multiple of 4 from " # range,
      "parseLabelOperand">;
  let OperandType = "OPERAND_PCREL";
  let PrintMethod = "printLabel";
  let EncoderMethod = "encodeImmediate<" # type # ">";
  let DecoderMethod = "decodeImmediate<" # type # ">";
}

def label16 : Label<"Label16", "-131072 to 131068">;

// To selection, a block and a function have different types.
defvar JumpRange = "-134217728 to 134217724";
def label26 : Label<"Label26", JumpRange>;
def callee26 : Label<"Label26", JumpRange, i32>;

def imm32 : Operand<i32> {
  let ParserMatchClass =
      ExpressionClass<"Imm32", "isWord", "a 32-bit integer or an address">;
}

// A control register, by its name or its number.
def control : Operand<i32> {
  let OperandNamespace = uimm5.OperandNamespace;
  let OperandType = uimm5.OperandType;
  let EncoderMethod = uimm5.EncoderMethod;
  let DecoderMethod = uimm5.DecoderMethod;
  let ParserMatchClass =
      ExpressionClass<"Control", "fits<R0::OPERAND_UIMM5>",
                      "a control register", "parseControlOperand">;
  let PrintMethod = "printControl";
}
