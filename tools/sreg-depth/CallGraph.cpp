//===- CallGraph.cpp - Who calls whom, holding how many SRegs -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The calls come from decoding the executable, so libraries and assembly count
// however they were built. The depths come from the compiler's records, and
// code that has none holds nothing. Decoding checks that too: any write to ssp
// that no record accounts for is a doubt. Elsewhere, the graph errs towards
// more calls.
//
//===----------------------------------------------------------------------===//

#include "CallGraph.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "Registrations.h"
#include "TakenAddresses.h"
#include "r0/ABI.h"
#include "r0/SRegContract.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

namespace {

class GraphBuilder {
public:
  explicit GraphBuilder(const Image &Program) : Program(Program) {}
  CallGraph run(ArrayRef<uint32_t> Roots);

private:
  unsigned getNode(uint32_t Address);
  void addCall(unsigned Callee, unsigned Held);
  void addCallTo(uint32_t Address, unsigned Held);
  void readCompiled(const Routine &F, const FrameRecord &Record);
  void explore(uint32_t Entrance);
  bool mayReturn(uint32_t Callee, unsigned Depth = 0) const;
  bool resetsStack(uint32_t Address) const;
  bool isLibraryLongjmp(const Routine *F) const;
  bool isCountedApart(uint32_t Address) const;

  const Image &Program;
  /// Where each node is entered. The indirect node's is a placeholder.
  std::vector<uint32_t> Entrances = {0};
  std::map<uint32_t, unsigned> NodesByEntrance;
  /// The one that is being built.
  CallGraphNode Node;
};

} // namespace

unsigned GraphBuilder::getNode(uint32_t Address) {
  if (const Routine *F = Program.findFunction(Address); F && F->Record)
    Address = F->Begin;
  auto [Found, IsNew] = NodesByEntrance.try_emplace(Address, Entrances.size());
  if (IsNew)
    Entrances.push_back(Address);
  return Found->second;
}

void GraphBuilder::addCall(unsigned Callee, unsigned Held) {
  Node.Calls[Callee] = std::max(Node.Calls[Callee], Held);
}

void GraphBuilder::addCallTo(uint32_t Address, unsigned Held) {
  if (Program.isCode(Address))
    addCall(getNode(Address), Held);
  // An undefined weak function is at 0, and is never called.
  else if (Address)
    Node.Doubt = "goes to " + Program.describe(Address) +
                 ", which is not in the program's code";
}

void GraphBuilder::readCompiled(const Routine &F, const FrameRecord &Record) {
  unsigned Moves = 0, Transfers = 0;
  bool JumpsIndirectly = false;
  std::set<uint32_t> Callees;
  for (uint32_t At = F.Begin; At < F.End; At += 4) {
    std::optional<Decoded> Inst = Program.decode(At);
    if (!Inst)
      continue;
    Moves += Inst->writes(R0::SSP);
    std::optional<uint32_t> Target = Inst->getTarget();
    if (Inst->isCall() || (Target && !F.contains(*Target))) {
      Callees.insert(Target.value_or(AnyCallee));
      ++Transfers;
    } else if (Inst->getOpcode() == R0::JALR) {
      JumpsIndirectly = true;
      ++Transfers;
    }
  }
  if (Moves != Record.Moves.value_or(Moves))
    Node.Doubt = "writes ssp in inline assembly, or through a variable";

  // A record lists an indirect tail call, so any other jump is a switch's or a
  // return, unless assembly has added some.
  bool IsComplete = Transfers == Record.Transfers.value_or(Transfers);
  if (Record.Calls.count(AnyCallee) || (JumpsIndirectly && !IsComplete))
    Callees.insert(AnyCallee);
  // A record with no counts leaves out the calls that the compiler itself adds.
  auto MayBeOmitted = [&](uint32_t Callee) {
    return !Record.Transfers && (Program.hasName(Callee, "memcpy") ||
                                 Program.hasName(Callee, "memmove") ||
                                 Program.hasName(Callee, "memset"));
  };

  Node.Peak = Record.Peak;
  for (uint32_t Callee : Callees) {
    auto Listed = Record.Calls.find(Callee);
    unsigned Held =
        IsComplete && Listed != Record.Calls.end() && !MayBeOmitted(Callee)
            ? Listed->second
            : Record.Peak;
    if (Callee == AnyCallee)
      addCall(CallGraph::Indirect, Held);
    else
      addCallTo(Callee, Held);
  }
}

/// Whether \p Address has the `lui` that puts ssp at the bottom of the stack.
bool GraphBuilder::resetsStack(uint32_t Address) const {
  std::optional<Decoded> Inst = Program.decode(Address);
  return Inst && Inst->getOpcode() == R0::LUI && Inst->writes(R0::SSP) &&
         uint32_t(Inst->getImmediate()) << 16 == SRegStackBase;
}

static bool addsZeroToSSP(const Decoded &Inst) {
  return (Inst.getOpcode() == R0::ADDI || Inst.getOpcode() == R0::ORI) &&
         Inst.getRegister(1) == R0::SSP && !Inst.getImmediate();
}

/// Whether \p F is longjmp, and not some wrapper or replacement that calls on.
bool GraphBuilder::isLibraryLongjmp(const Routine *F) const {
  if (!F || !Program.hasName(F->Begin, "longjmp"))
    return false;
  for (uint32_t At = F->Begin; At < F->End; At += 4)
    if (std::optional<Decoded> Inst = Program.decode(At);
        !Inst || Inst->isCall() || !F->contains(Inst->getTarget().value_or(At)))
      return false;
  return true;
}

/// Whether it is one of the library's ways into a handler, another thread or
/// the bottom of a range. Each has a report of its own.
bool GraphBuilder::isCountedApart(uint32_t Address) const {
  static constexpr StringLiteral Names[] = {
      "__r0_drop_sregs", "__r0_enter_thread", "__r0_serve", "__r0_serve_line",
      "__r0_switch_thread"};
  return any_of(Names,
                [&](StringRef Name) { return Program.hasName(Address, Name); });
}

/// False only if the function at \p Callee plainly has no way back.
bool GraphBuilder::mayReturn(uint32_t Callee, unsigned Depth) const {
  constexpr unsigned MaxDepth = 8;
  const Routine *F = Program.findFunction(Callee);
  if (isLibraryLongjmp(F))
    return false;
  if (!F || Depth == MaxDepth)
    return true;
  std::optional<Decoded> Last;
  for (uint32_t At = F->Begin; At < F->End; At += 4) {
    Last = Program.decode(At);
    if (Last && !Last->isCall() &&
        (Last->getOpcode() == R0::JALR || Last->getOpcode() == R0::RETT ||
         !F->contains(Last->getTarget().value_or(At))))
      return true;
  }
  if (Last && Last->getOpcode() == R0::CALL)
    return mayReturn(Last->Address + Last->getImmediate(), Depth + 1);
  return Last && !Last->isBarrier();
}

/// Follows the paths from \p Entrance, which has no record, for as long as they
/// stay in its function or in loose code.
void GraphBuilder::explore(uint32_t Entrance) {
  const Routine *Own = Program.findFunction(Entrance);
  // An address, and whether ra has been given something to jump to.
  using Step = std::pair<uint32_t, unsigned>;
  SmallVector<Step> Pending = {{Entrance, false}};
  DenseSet<Step> Seen;
  bool HasEveryCase = false;
  while (!Pending.empty()) {
    auto [At, IsRAForeign] = Pending.pop_back_val();
    if (!Seen.insert({At, IsRAForeign}).second)
      continue;
    if (Program.findFunction(At) != Own && Program.findFunction(At)) {
      addCallTo(At, 0);
      if (IsRAForeign)
        addCall(CallGraph::Indirect, 0);
      continue;
    }
    std::optional<Decoded> Inst = Program.decode(At);
    if (!Inst)
      continue;

    if (Inst->writes(R0::SSP) && !resetsStack(At) && !addsZeroToSSP(*Inst))
      Node.Doubt = ("writes ssp, but no record in " + FrameSection +
                    " describes it: either it is assembly, or its record or "
                    "its symbol was stripped")
                       .str();

    std::optional<uint32_t> Target = Inst->getTarget();
    if (Target && (Inst->isCall() || !Program.isCode(*Target)))
      addCallTo(*Target, 0);
    else if (Target)
      Pending.emplace_back(*Target, IsRAForeign);

    if (Inst->getOpcode() == R0::JALR &&
        (Inst->isCall() || Inst->getRegister(1) != R0::RA || IsRAForeign)) {
      addCall(CallGraph::Indirect, 0);
      // It may be a switch.
      if (Own && !Inst->isCall() && !std::exchange(HasEveryCase, true))
        for (uint32_t Case = Own->Begin; Case < Own->End; Case += 4)
          Pending.emplace_back(Case, false);
    }

    if (Inst->isCall())
      IsRAForeign = false;
    else if (Inst->writes(R0::RA))
      IsRAForeign = Inst->getOpcode() != R0::LOAD ||
                    !is_contained({R0::SP, R0::FP}, Inst->getRegister(1));
    bool IsLast = !Own || !Own->contains(At + 4);
    if (!Inst->isBarrier() &&
        !(IsLast && Inst->isCall() && Target && !mayReturn(*Target)))
      Pending.emplace_back(At + 4, IsRAForeign);
  }
}

CallGraph GraphBuilder::run(ArrayRef<uint32_t> Roots) {
  CallGraph Graph;
  for (uint32_t Root : Roots)
    Graph.Roots.push_back(getNode(Root));

  Registrations Found = findRegistrations(Program);
  std::set<uint32_t> Taken = findTakenAddresses(Program, Found.Spent);
  auto AddRoots = [&](std::vector<unsigned> &Into, std::set<uint32_t> From,
                      ArrayRef<StringRef> Registrars) {
    for (StringRef Name : Registrars)
      if (Taken.count(Program.findAddress(Name).value_or(0)))
        From.insert(Registrations::Unknown);
    for (uint32_t Address : From)
      if (!Program.hasName(Address, "__r0_trap_entry"))
        Into.push_back(Program.isCode(Address) ? getNode(Address)
                                               : CallGraph::Indirect);
  };
  // These leave functions to be called as a thread ends.
  if (!Found.Threads.empty() && (Program.findAddress("tss_create") ||
                                 Program.findAddress("__cxa_thread_atexit")))
    Found.Threads.insert(Registrations::Unknown);
  AddRoots(Graph.Threads, Found.Threads, {"thrd_create"});
  AddRoots(Graph.Handlers, Found.Handlers, {"r0_on_interrupt", "r0_on_fault"});

  // Many a constant equals the round address of the entry point. If that starts
  // the stack afresh, a call to it goes no deeper than the first run.
  const Routine *Start = Program.findFunction(Program.Entry);
  bool Restarts = false;
  for (auto Inst = Program.decode(Program.Entry);
       Inst && !Inst->isCall() && !Inst->isBarrier();
       Inst = Program.decode(Inst->Address + 4))
    Restarts |= resetsStack(Inst->Address);
  for (uint32_t Address : Taken)
    if (!Restarts ||
        !(Start ? Start->contains(Address) : Address == Program.Entry))
      addCallTo(Address, 0);
  Node.Name = "(an indirect call)";
  Graph.Nodes.push_back(std::exchange(Node, {}));

  while (Graph.Nodes.size() != Entrances.size()) {
    uint32_t Entrance = Entrances[Graph.Nodes.size()];
    const Routine *F = Program.findFunction(Entrance);
    if (isCountedApart(Entrance))
      Node = {};
    else if (F && F->Record)
      readCompiled(*F, *F->Record);
    // longjmp goes back to a depth that its caller's chain has had already.
    else if (!isLibraryLongjmp(F))
      explore(Entrance);
    Node.Name = Program.describe(Entrance);
    Graph.Nodes.push_back(std::exchange(Node, {}));
  }
  return Graph;
}

CallGraph sreg::buildCallGraph(const Image &Program, ArrayRef<uint32_t> Roots) {
  return GraphBuilder(Program).run(Roots);
}
