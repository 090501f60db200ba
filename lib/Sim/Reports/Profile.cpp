//===- Profile.cpp - Where the cycles went --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Profile.h"
#include "DebugInfo.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace r0::sim;

/// Calls deeper than this are counted, but get no inclusive cost.
static constexpr size_t MaxDepth = 1 << 20;

void Cost::add(const Cost &Other, const Cost &Less) {
  Cycles += Other.Cycles - Less.Cycles;
  Instructions += Other.Instructions - Less.Instructions;
  Loads += Other.Loads - Less.Loads;
  Stores += Other.Stores - Less.Stores;
}

Profile::Profile(Machine &M) : M(M), Names(M.Program) {
  M.Fast.countExecutions();
}

Cost Profile::getTotal() const {
  const Statistics &S = M.Counts;
  return {S.getCycles(), S.Instructions, S.Loads, S.Stores};
}

bool Profile::wantsToSee(const Op &I) const {
  return I.Opcode == R0::CALL || I.Opcode == R0::JALR ||
         (I.Opcode == R0::JUMP && Names.isEntry(I.getTarget()));
}

void Profile::stalled(Stall, uint64_t Cycles, uint32_t) {
  StallCycles[M.CPU.PC] += Cycles;
}

void Profile::beginCall(uint32_t From, uint32_t To) {
  Arc &Via = Arcs[{From, To}];
  ++Via.Calls;
  // A chain of tail calls ends all at once. Each of its arcs is open only once,
  // so that an endless chain takes no room.
  if (Stack.size() < MaxDepth && Via.OpenAt != M.CPU.Regs[SP])
    Stack.push_back({&Via, getTotal(), M.CPU.Regs[SP], M.CPU.Regs[RA],
                     std::exchange(Via.OpenAt, M.CPU.Regs[SP])});
}

template <typename Predicate> void Profile::endCallsWhile(Predicate HasEnded) {
  for (; !Stack.empty() && HasEnded(Stack.back()); Stack.pop_back()) {
    OpenCall &Call = Stack.back();
    Call.Via->Inclusive.add(getTotal(), Call.AtEntry);
    Call.Via->OpenAt = Call.Outer;
  }
}

void Profile::executed(const Op &I, uint32_t NextPC) {
  if (!wantsToSee(I))
    return;

  // The stack pointer tells which calls are over, even after a longjmp.
  uint32_t StackPointer = M.CPU.Regs[SP];
  if (I.writes(RA)) {
    endCallsWhile([&](OpenCall &C) { return C.StackPointer <= StackPointer; });
    beginCall(I.Address, NextPC);
  } else if (Names.isEntry(NextPC) && Names.find(I.Address).Address != NextPC) {
    endCallsWhile([&](OpenCall &C) { return C.StackPointer < StackPointer; });
    beginCall(I.Address, NextPC);
  } else {
    endCallsWhile([&](OpenCall &C) {
      return C.StackPointer < StackPointer ||
             (C.StackPointer == StackPointer && C.ReturnAddress == NextPC);
    });
  }
}

void Profile::finish() {
  endCallsWhile([](OpenCall &) { return true; });
}

std::map<uint32_t, Cost> Profile::getInstructionCosts() const {
  std::map<uint32_t, Cost> Costs;
  for (Range Code : M.Fast.getRegions())
    for (uint64_t PC = Code.Begin; PC < Code.End; PC += 4)
      if (uint64_t N = M.Fast.getExecutions(PC)) {
        Op I = Op::decode(M.Mem.readWord(PC), PC, M.Program.getDescription())
                   .value_or(Op());
        Costs[PC] = {N, N, I.isLoad() ? N : 0, I.isStore() ? N : 0};
      }
  for (auto [PC, Cycles] : StallCycles)
    Costs[PC].Cycles += Cycles;
  return Costs;
}

void Profile::printTable(raw_ostream &OS) const {
  struct Row : Cost {
    uint64_t Calls = 0;
  };
  MapVector<const Function *, Row> ByFunction;
  for (const auto &[PC, Own] : getInstructionCosts())
    ByFunction[&Names.find(PC)].add(Own);
  for (const auto &[Ends, Via] : Arcs)
    if (M.Program.isCode(Ends.second))
      ByFunction[&Names.find(Ends.second)].Calls += Via.Calls;
  auto Rows = ByFunction.takeVector();
  sort(Rows, [](const auto &A, const auto &B) {
    return std::tie(B.second.Cycles, A.first) <
           std::tie(A.second.Cycles, B.first);
  });

  const char *Format = "{0,7:P1} {1,13} {2,13} {3,12} {4,12} {5,10}  {6}\n";
  OS << "  share        cycles  instructions        loads       stores"
        "      calls  function\n";
  double Total = std::max<uint64_t>(M.Counts.getCycles(), 1);
  for (const auto &[F, R] : Rows)
    OS << formatv(Format, R.Cycles / Total, R.Cycles, R.Instructions, R.Loads,
                  R.Stores, R.Calls, F->getDemangledName());
}

static raw_ostream &operator<<(raw_ostream &OS, const Cost &C) {
  return OS << C.Cycles << ' ' << C.Instructions << ' ' << C.Loads << ' '
            << C.Stores;
}

void Profile::printCallgrind(raw_ostream &OS) const {
  OS << "# callgrind format\nversion: 1\ncreator: r0-sim\n"
     << "cmd: " << printable(join(M.Options.Arguments, " ")) << '\n'
     << "positions: instr line\nevents: Cycles Instructions Loads Stores\n"
     << "summary: " << getTotal() << '\n';

  // Numbering every name keeps one that starts with "(1)" from being a number.
  StringMap<unsigned> FileNumbers, FunctionNumbers;
  auto Number = [](StringMap<unsigned> &Numbers, const std::string &Name) {
    auto [Entry, IsNew] = Numbers.try_emplace(Name, Numbers.size() + 1);
    return formatv("({0}){1}\n", Entry->second, IsNew ? " " + Name : "").str();
  };
  auto FileName = [&](const DILineInfo &Source) {
    bool IsKnown = Source.FileName != DILineInfo::BadString;
    return Number(FileNumbers, IsKnown ? printable(Source.FileName) : "???");
  };

  // A function belongs to its own file, whatever was inlined at its start.
  DebugInfo Debug(M.Program);
  auto GetHome = [&](const Function &F) {
    DIInliningInfo Lines = Debug.getInlinedLines(F.Address);
    unsigned Count = Lines.getNumberOfFrames();
    return Count ? Lines.getFrame(Count - 1) : DILineInfo();
  };

  const Function *Current = nullptr;
  std::string CurrentFile;
  for (const auto &[PC, Own] : getInstructionCosts()) {
    const Function &F = Names.find(PC);
    if (std::exchange(Current, &F) != &F) {
      DILineInfo Home = GetHome(F);
      CurrentFile = Home.FileName;
      OS << "\nfl=" << FileName(Home);
      OS << "fn=" << Number(FunctionNumbers, F.getDemangledName());
    }
    DILineInfo Source = Debug.getLine(PC);
    if (Source.Line &&
        std::exchange(CurrentFile, Source.FileName) != Source.FileName)
      OS << "fi=" << FileName(Source);
    OS << hex(PC) << ' ' << Source.Line << ' ' << Own << '\n';

    for (const auto &[Ends, Via] :
         make_range(Arcs.lower_bound({PC, 0}), Arcs.lower_bound({PC + 1, 0}))) {
      const Function &Callee = Names.find(Ends.second);
      DILineInfo Home = GetHome(Callee);
      OS << "cfi=" << FileName(Home);
      OS << "cfn=" << Number(FunctionNumbers, Callee.getDemangledName())
         << "calls=" << Via.Calls << ' ' << hex(Ends.second) << ' ' << Home.Line
         << '\n'
         << hex(PC) << ' ' << Source.Line << ' ' << Via.Inclusive << '\n';
    }
  }
}
