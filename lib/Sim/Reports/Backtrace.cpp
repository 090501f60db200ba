//===- Backtrace.cpp - Where the program stopped --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Backtrace.h"
#include "DebugInfo.h"
#include "Symbols.h"

using namespace llvm;
using namespace r0::sim;

static constexpr unsigned MaxFrames = 64;

static void printFrame(unsigned Number, uint32_t PC, StringRef Name,
                       const DILineInfo &Source, raw_ostream &OS) {
  OS << "  #" << Number << ' ' << hex(PC) << " in " << Name;
  if (Source.FileName != DILineInfo::BadString)
    OS << " at " << printable(Source.FileName);
  if (Source.Line)
    OS << ':' << Source.Line;
  OS << '\n';
}

void r0::sim::printBacktrace(const Machine &M, raw_ostream &OS) {
  Symbols Names(M.Program);
  DebugInfo Debug(M.Program);
  std::optional<Frame> F = Frame{M.CPU.PC};
  std::copy_n(M.CPU.Regs, Frame::PCColumn, F->Regs.begin());

  unsigned Number = 0;
  while (F && Number < MaxFrames) {
    DIInliningInfo Lines;
    std::string Name = "??";
    if (M.Program.isCode(F->PC)) {
      Lines = Debug.getInlinedLines(F->PC);
      Name = Names.find(F->PC).getDemangledName();
    }
    if (!Lines.getNumberOfFrames())
      Lines.addFrame({});
    for (unsigned I = 0, E = Lines.getNumberOfFrames(); I != E; ++I) {
      const DILineInfo &Source = Lines.getFrame(I);
      printFrame(Number++, F->PC,
                 I + 1 == E
                     ? Name
                     : Function{F->PC, Source.FunctionName}.getDemangledName() +
                           " (inlined)",
                 Source, OS);
    }
    F = Debug.unwind(*F, M.Mem);
  }
  if (F)
    OS << "  ... and more callers\n";
}
