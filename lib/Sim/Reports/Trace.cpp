//===- Trace.cpp - A line for each instruction ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Trace.h"
#include "Disassembler/R0Decoder.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace r0::sim;

void Trace::executed(const Op &I, uint32_t NextPC) {
  const Function *F = &Names.find(I.Address);
  if (std::exchange(Current, F) != F)
    OS << F->getName() << ":\n";

  std::string Results;
  for (unsigned Register = 1; Register != Discard; ++Register)
    if (I.writes(RegisterNumber(Register)))
      Results += formatv(" r{0}={1}", Register, hex(M.CPU.Regs[Register]));
  std::string Text = R0::disassemble(M.Mem.readWord(I.Address), I.Address,
                                     M.Program.getDescription());
  OS << format_decimal(Cycle, 10) << ' ' << hex(I.Address) << "  "
     << left_justify(Text, Results.empty() ? 0 : 28) << Results << '\n';
  Cycle = M.Counts.getCycles();
}

void Trace::trapped(R0Cause Cause) {
  Cycle = M.Counts.getCycles();
  OS << format_decimal(Cycle - 1, 10) << ' '
     << hex(M.CPU.Control[R0ControlReturn]) << "  -- cause " << unsigned(Cause)
     << ", addr " << hex(M.CPU.Control[R0ControlAddress]) << '\n';
}

void Trace::stalled(Stall Cause, uint64_t Cycles, uint32_t) {
  if (Cause == Stall::Sleep)
    Cycle += Cycles;
}
