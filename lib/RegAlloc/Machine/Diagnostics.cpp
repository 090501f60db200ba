//===- Diagnostics.cpp - Errors and remarks -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Diagnostics.h"
#include "Compatibility.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::coloring;

void coloring::reportError(const Analyses &Function, const Twine &Message,
                           const MachineInstr *MI) {
  const llvm::Function &F = Function.MF.getFunction();
  DiagnosticLocation Where = MI && MI->getDebugLoc()
                                 ? DiagnosticLocation(MI->getDebugLoc())
                                 : DiagnosticLocation(F.getSubprogram());
  F.getContext().diagnose(DiagnosticInfoUnsupported(F, Message, Where));
}

bool coloring::refuseUnsupported(const Analyses &Function) {
  const TargetLowering &Lowering =
      *Function.MF.getSubtarget().getTargetLowering();
  if (!Lowering.isTypeLegal(MVT::x86amx))
    return false;
  for (unsigned I = 0; I != Function.MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (!Function.needsAllocating(Reg) ||
        Function.MRI.getRegClass(Reg) != Lowering.getRegClassFor(MVT::x86amx))
      continue;
    reportError(Function,
                "LLVM does not configure AMX tiles when -regalloc is given: "
                "pass -coloring-as-default in its place",
                &*Function.MRI.reg_instr_nodbg_begin(Reg));
    return true;
  }
  return false;
}

void coloring::reportObstacles(const MachineModel &M, const Obstacles &Stuck) {
  // Of a cluster of instructions, an asm statement is the one to blame.
  auto Blamed = find_if(Stuck.Instrs, [&](unsigned Instr) {
    return M.Slots.Instrs[Instr]->isInlineAsm();
  });
  const MachineInstr *MI =
      M.Slots.Instrs[Blamed != Stuck.Instrs.end() ? *Blamed : Stuck.Instrs[0]];
  if (Stuck.GaveUp)
    reportError(M, "gave up the search for an instruction's registers", MI);
  else if (MI->isInlineAsm())
    compat::reportAsmError(
        *MI, "inline assembly requires more registers than available");
  else
    reportError(M, "ran out of registers during register allocation", MI);
}

void coloring::mapArbitrarily(const Analyses &Function) {
  Function.forgetAllocation();
  for (unsigned I = 0; I != Function.MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (!Function.needsAllocating(Reg))
      continue;
    const TargetRegisterClass *RC = Function.MRI.getRegClass(Reg);
    ArrayRef<MCPhysReg> Order = Function.RCI.getOrder(RC);
    if (Order.empty())
      Order = RC->getRegisters();
    Function.VRM.assignVirt2Phys(Reg, Order.front());
  }
  compat::markAsFailed(Function.MF);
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
tally(const MachineModel &M, const Solution &Chosen, OperandFolder &Folds) {
  auto Runs = [&](Slot At) {
    return M.Runs[M.Slots.blockAt(At).MBB->getNumber()];
  };
  MapVector<ValueId, Tally> Tallies;
  for (const Move &Next : Chosen.Moves) {
    Tally &T = Tallies[Next.Value];
    bool IsCopy = Next.From != Memory && Next.To != Memory;
    ++(IsCopy ? T.Copies : Next.To == Memory ? T.Stores : T.Reloads);
    unsigned RematCost = M.P.Values[Next.Value].RematCost;
    T.Price += Runs(Next.At) * (IsCopy      ? 1
                                : RematCost ? RematCost
                                            : weights::MemoryOp);
  }
  for (auto [Id, S] : enumerate(M.P.Spans))
    if (Chosen.Where[Id] == Memory && S.isReference()) {
      Tally &T = Tallies[S.Value];
      if (S.Kind == Role::Deletable) {
        T.Price -= Runs(S.Begin) * M.P.Values[S.Value].RematCost;
      } else {
        ++T.Folded;
        T.Price += Runs(S.Begin) * *Folds.price(Id);
      }
    }
  return Tallies;
}

/// The line of the first reference to the value that has one.
static DebugLoc findLine(const MachineModel &M, ValueId Id) {
  for (const Span &S : M.P.spans(M.P.Values[Id]))
    if (S.isReference())
      if (DebugLoc Loc = M.Slots.Instrs[S.instr()]->getDebugLoc();
          Loc && Loc.getLine())
        return Loc;
  return {};
}

void coloring::remarkOnSpills(const MachineModel &M, const Solution &Chosen,
                              OperandFolder &Folds,
                              MachineOptimizationRemarkEmitter &ORE) {
  using Field = DiagnosticInfoOptimizationBase::Argument;
  static constexpr char PassName[] = "regalloc";
  if (!ORE.allowExtraAnalysis(PassName))
    return;
  for (const auto &[Id, T] : tally(M, Chosen, Folds)) {
    const LiveValue &V = M.P.Values[Id];
    bool OnlyCopied = !T.Stores && !is_contained(Chosen.locations(V), Memory);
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
