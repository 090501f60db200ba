//===- MachineModel.h - A function, ready to allocate -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Problem, together with what ties it to the machine function.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_MACHINEMODEL_H
#define R0_LIB_REGALLOC_MACHINE_MACHINEMODEL_H

#include "Machine/FunctionSlots.h"
#include "Machine/References.h"
#include "Machine/RegisterBanks.h"
#include "Solver/Improvements.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

namespace llvm {
class LiveDebugVariables;
class LiveStacks;
class MachineBlockFrequencyInfo;
class MachineDominatorTree;
class MachineLoopInfo;

namespace coloring {

/// The analyses of one function.
struct Analyses {
  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const TargetInstrInfo &TII;
  const TargetRegisterInfo &TRI;
  const RegisterClassInfo &RCI;
  LiveIntervals &LIS;
  LiveStacks &Stacks;
  LiveDebugVariables &DebugVariables;
  VirtRegMap &VRM;
  const MachineBlockFrequencyInfo &Frequencies;
  const MachineDominatorTree &Dominators;
  const MachineLoopInfo &Loops;
  /// By block number: how often it runs for each call of the function.
  ArrayRef<double> Runs = {};
  bool HasShortForms = false;
  /// The values that are in spare registers, or that an earlier pass has
  /// allocated, as x86 has Greedy do for its tiles. They stay as they are.
  SmallVector<std::pair<Register, MCRegister>, 0> Settled = {};

  /// Unmaps every register but those that are settled.
  void forgetAllocation() const {
    VRM.clearAllVirt();
    for (auto [Reg, Physical] : Settled)
      VRM.assignVirt2Phys(Reg, Physical);
  }
  bool needsAllocating(Register Reg) const {
    return !MRI.reg_nodbg_empty(Reg) && !VRM.hasPhys(Reg);
  }
};

/// A function's first allocation takes short cuts that can leave it without a
/// solution, or with code that needs allocating again. Later ones take none.
enum class Round { Hopeful, Careful };

struct MachineModel : Analyses {
  MachineModel(const Analyses &Function, Improvements Enabled, Round Attempt)
      : Analyses(Function), Enabled(Enabled), Attempt(Attempt),
        Slots(MF, *LIS.getSlotIndexes()), Registers(MF, RCI, VRM),
        Refs(Slots, MRI) {}

  const ClassPalette &palette(ValueId Id) const {
    return static_cast<const ClassPalette &>(*P.Values[Id].Registers);
  }
  SiteId site(const MachineBasicBlock *MBB) const {
    return Slots.blockIndex(MBB) + 1;
  }
  /// The cost of code in \p MBB that runs \p Work instructions and accesses,
  /// and takes the space of \p Size copies.
  Cost price(const MachineBasicBlock *MBB, double Work, double Size) const {
    return 1 + Cost(Runs[MBB->getNumber()] * Work * RunCost + Size * SizeCost);
  }
  Cost weight(const MachineBasicBlock *MBB) const {
    return P.Sites[site(MBB)].Weight;
  }
  bool isFrameless(const MachineBasicBlock *MBB) const {
    return Frameless[MBB->getNumber()];
  }

  std::optional<ValueId> findValue(Register Reg) const {
    auto Found =
        partition_point(Origins, [&](const Origin &O) { return O.Reg < Reg; });
    if (Found == Origins.end() || Found->Reg != Reg)
      return std::nullopt;
    return Found - Origins.begin();
  }

  /// The last reference span of a value in an instruction, if \p Writing, or
  /// else the first. NoSpan if it has only `undef` operands there.
  SpanId referenceAt(ValueId Id, unsigned Instr, bool Writing) const {
    ArrayRef<Span> Spans = P.spans(P.Values[Id]);
    const Span *Found = nullptr;
    for (const Span *S = partition_point(
             Spans, [&](const Span &S) { return S.instr() < Instr; });
         S != Spans.end() && S->instr() == Instr; ++S)
      if (S->isReference() && (!Found || Writing))
        Found = S;
    return Found ? Found - P.Spans.data() : NoSpan;
  }

  Improvements Enabled;
  Round Attempt;
  FunctionSlots Slots;
  RegisterBanks Registers;
  References Refs;
  /// Of one instruction: for running once in each call, and for its space.
  double RunCost = 0, SizeCost = 0;
  /// By bank and block number: the most lanes that are needed at once.
  std::vector<std::vector<int>> Pressure;
  /// Where the prologue is expected.
  const MachineBasicBlock *Prologue = nullptr;
  /// By block number: whether it will run outside the prologue and epilogue.
  BitVector Frameless;

  struct Origin {
    Register Reg;
    /// The instruction that computes the value again, if one can.
    MachineInstr *Remat;
    /// Whether it is in a register only at its references.
    bool IsBanished = false;
  };
  /// By ValueId.
  std::vector<Origin> Origins;
  /// The operand of each of the problem's undefined inputs.
  std::vector<MachineOperand *> UndefinedOperands;
  Problem P;
};

/// Keeps each tail call's address out of the registers that the epilogue
/// restores.
void pinTailCalls(const Analyses &Function);

/// Fills in the problem's sites.
void weighBlocks(MachineModel &M);

/// Fills in the cost of a prologue in \p Save.
void weighFrame(MachineModel &M, const MachineBasicBlock &Save);

/// Fills in Pressure.
void measurePressure(MachineModel &M);

/// Predicts where shrink-wrapping can put the prologue, and fills in Frameless
/// and the frame's costs.
void planFrame(MachineModel &M);

/// Fills in Origins and the problem's values, all but their spans.
void describeValues(MachineModel &M);

/// Marks the values that have no hope of a register between their references.
void banishHopeless(MachineModel &M);

/// Fills in the problem's banks, spans and links.
void buildSpans(MachineModel &M);

/// Lets a tuple be in the fixed registers that it is put together from, or
/// taken apart into.
void shareWithFixedParts(MachineModel &M);

/// Tells each span of a copy between virtual registers of the other.
void pairCopies(MachineModel &M);

/// Lists the undefined inputs that have early-clobber results to keep clear of.
void findUndefinedInputs(MachineModel &M);

} // namespace coloring
} // namespace llvm

#endif // R0_LIB_REGALLOC_MACHINE_MACHINEMODEL_H
