//===- Scoreboard.cpp - When each result can be used ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Scoreboard.h"
#include "MCTargetDesc/R0Machine.h"

using namespace llvm;
using namespace r0::sim;

Scoreboard::Scoreboard(const Description &Machine) : Machine(Machine) {
  Op I = {};
  for (Shape &S : Shapes) {
    S = {I.getNumResults(), R0::getLatency(Machine, I.Opcode)};
    ++I.Opcode;
  }
}
