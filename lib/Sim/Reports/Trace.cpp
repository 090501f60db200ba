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
      Results += formatv(" r{0}={1}", Register, hex(M.Regs[Register]));
  std::string Text = R0::disassemble(M.readWord(I.Address), I.Address);
  OS << format_decimal(Cycle, 10) << ' ' << hex(I.Address) << "  "
     << left_justify(Text, Results.empty() ? 0 : 28) << Results << '\n';
  Cycle = M.Counts.getCycles();
}
