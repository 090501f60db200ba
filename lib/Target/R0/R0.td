//===- R0.td - The R0 target -------------------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "llvm/Target/Target.td"

include "R0RegisterInfo.td"
include "R0CallingConv.td"
include "R0Schedule.td"
include "R0Operands.td"
include "R0InstrFormats.td"
include "R0TileFormats.td"
include "R0InstrInfo.td"
include "R0InstrAliases.td"
include "R0InstrCompiler.td"
include "R0InstrDescribed.td"
include "R0Tiles.td"
include "SReg/R0SReg.td"

// -ffixed-rN. R0RegisterInfo reads these from each function.
foreach number = 9...28 in
  def FixedR # number : SubtargetFeature<"fixed-r" # number, "HasFixed", "true",
                                         "Never allocate r" # number>;

def : ProcessorModel<"generic", R0Model, []>;

def R0InstrInfo : InstrInfo {
  // Nothing is inferred: a wrong guess about a side effect is a miscompile.
  let guessInstructionProperties = false;
}

def R0AsmParser : AsmParser {
  let ShouldEmitMatchRegisterAltName = true;
}

def R0 : Target {
  let InstructionSet = R0InstrInfo;
  let AssemblyParsers = [R0AsmParser];
  let AllowRegisterRenaming = true;
}
