//===- Diagnostics.cpp - Errors and remarks -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Diagnostics.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::coloring;

static void reportError(const MachineFunction &MF, const MachineInstr *MI,
                        const Twine &Message) {
  const Function &F = MF.getFunction();
  DiagnosticLocation Where = MI && MI->getDebugLoc()
                                 ? DiagnosticLocation(MI->getDebugLoc())
                                 : DiagnosticLocation(F.getSubprogram());
  F.getContext().diagnose(DiagnosticInfoUnsupported(F, Message, Where));
}

bool coloring::refuseUnsupported(const Analyses &Function) {
  if (!Function.MF.getTarget().getTargetTriple().isX86())
    return false;
  for (unsigned I = 0; I != Function.MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (Function.MRI.reg_nodbg_empty(Reg) ||
        StringRef(Function.TRI.getRegClassName(
            Function.MRI.getRegClass(Reg))) != "TILE")
      continue;
    reportError(Function.MF, &*Function.MRI.reg_instr_nodbg_begin(Reg),
                "AMX tiles are configured only under LLVM's default register "
                "allocator: compile this file without -regalloc");
    return true;
  }
  return false;
}

void coloring::reportOutOfRegisters(const Analyses &Function,
                                    const MachineInstr *MI) {
  if (MI && MI->isInlineAsm())
    MI->emitError("inline assembly requires more registers than available");
  else
    reportError(Function.MF, MI,
                "ran out of registers during register allocation");
}

void coloring::mapArbitrarily(const Analyses &Function) {
  Function.VRM.clearAllVirt();
  for (unsigned I = 0; I != Function.MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (Function.MRI.reg_nodbg_empty(Reg))
      continue;
    const TargetRegisterClass *RC = Function.MRI.getRegClass(Reg);
    ArrayRef<MCPhysReg> Order = Function.RCI.getOrder(RC);
    if (Order.empty())
      Order = RC->getRegisters();
    Function.VRM.assignVirt2Phys(Reg, Order.front());
  }
  // This is the one property that tells the verifier to leave a function alone.
  Function.MF.getProperties().set(
      MachineFunctionProperties::Property::FailedISel);
}

namespace {

/// The code that one value needs beyond staying in a register.
struct Tally {
  unsigned Stores = 0, Reloads = 0, Copies = 0, Folded = 0;
  /// Instructions and accesses for each run of the function.
  double Price = 0;
};

} // namespace

static MapVector<ValueId, Tally>
tally(const MachineModel &M, const Assignment &A, ArrayRef<Move> Moves) {
  auto Runs = [&](Slot At) {
    return M.Frequencies.getBlockFreqRelativeToEntryBlock(
        M.Slots.blockAt(At).MBB);
  };
  MapVector<ValueId, Tally> Tallies;
  for (const Move &Next : Moves) {
    Tally &T = Tallies[Next.Owner];
    bool IsCopy = Next.From != Memory && Next.To != Memory;
    ++(IsCopy ? T.Copies : Next.To == Memory ? T.Stores : T.Reloads);
    unsigned RematCost = M.P.Values[Next.Owner].RematCost;
    T.Price += Runs(Next.At) * (IsCopy      ? 1
                                : RematCost ? RematCost
                                            : MemoryOpCost);
  }
  for (auto [Id, S] : enumerate(M.P.Spans))
    if (A[Id] == Memory && S.IsReference) {
      Tally &T = Tallies[S.Owner];
      T.Folded += S.MemoryCost > 0;
      T.Price += Runs(S.Begin) * S.MemoryCost / S.Weight;
    }
  return Tallies;
}

/// The line of the first reference to the value that has one.
static DebugLoc findLine(const MachineModel &M, ValueId Id) {
  for (const Span &S : M.P.spans(M.P.Values[Id]))
    if (S.IsReference)
      if (DebugLoc Loc = M.Slots.Instrs[S.instr()]->getDebugLoc();
          Loc && Loc.getLine())
        return Loc;
  return {};
}

void coloring::remarkOnSpills(const MachineModel &M, const Assignment &A,
                              ArrayRef<Move> Moves,
                              MachineOptimizationRemarkEmitter &ORE) {
  using Field = DiagnosticInfoOptimizationBase::Argument;
  static constexpr char PassName[] = "regalloc";
  if (!ORE.allowExtraAnalysis(PassName))
    return;
  for (const auto &[Id, T] : tally(M, A, Moves)) {
    const Variable &V = M.P.Values[Id];
    bool OnlyCopied = !T.Stores && !is_contained(A.locations(V), Memory);
    auto [Name, Verb] = OnlyCopied    ? std::pair("Split", "split ")
                        : V.RematCost ? std::pair("Remat", "rematerialized ")
                                      : std::pair("Spill", "spilled ");
    DebugLoc Line = findLine(M, Id);
    MachineOptimizationRemarkMissed Remark(
        PassName, Name,
        Line ? DiagnosticLocation(Line)
             : DiagnosticLocation(M.MF.getFunction().getSubprogram()),
        M.Slots.blockAt(M.P.Spans[V.FirstSpan].Begin).MBB);
    std::string Reg;
    raw_string_ostream(Reg) << printReg(M.Origins[Id].Reg, &M.TRI, 0, &M.MRI);
    Remark << Verb << Field("Register", Reg) << " at a cost of "
           << Field("Cost", formatv("{0:F2}", T.Price).str())
           << " (stores: " << Field("Stores", T.Stores)
           << ", reloads: " << Field("Reloads", T.Reloads)
           << ", folded: " << Field("Folded", T.Folded)
           << ", copies: " << Field("Copies", T.Copies) << ")";
    ORE.emit(Remark);
  }
}
