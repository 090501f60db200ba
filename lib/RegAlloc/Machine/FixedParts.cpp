//===- FixedParts.cpp - Tuples in fixed registers -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A tuple is passed in fixed registers by one copy for each part. In the middle
// of such a run, the tuple and some of those registers are both live, so its
// spans are not allowed the one colour that makes every copy vanish. But copies
// that vanish write nothing. So that colour is safe, provided that the tuple
// does not move into it during the run, and nothing else there writes it.
//
//     undef %0.hi = COPY $r1
//     %0.lo = COPY $r0            =>      STORE $r0_r1
//     STORE %0
//
// A run keeps its tuple in one register, so only a hopeful round has any.
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"

using namespace llvm;
using namespace llvm::coloring;

/// Whether \p S is the tuple's side of a copy between one of its parts and a
/// fixed register.
static bool copiesPart(const MachineModel &M, const Span &S) {
  if (!isColor(S.Hint))
    return false;
  const MachineInstr &MI = *M.Slots.Instrs[S.instr()];
  return MI.getNumOperands() == 2 && MI.getOperand(!S.Defines).getSubReg();
}

/// Whether \p Whole is left alone between two instructions.
static bool isUntouched(const MachineModel &M, MCRegister Whole, unsigned First,
                        unsigned Last) {
  return Last - First <= weights::MaxCopyGap &&
         all_of(seq(First + 1, Last), [&](unsigned Instr) {
           const MachineInstr *MI = M.Slots.Instrs[Instr];
           return MI && !MI->isBundled() && !MI->isPosition() &&
                  !MI->modifiesRegister(Whole, &M.TRI) &&
                  (MI->isCopy() || !MI->readsRegister(Whole, &M.TRI)) &&
                  none_of(MI->operands(),
                          std::mem_fn(&MachineOperand::isRegMask));
         });
}

/// The last copy of the run that begins with \p First.
static SpanId findEndOfRun(const MachineModel &M, SpanId First) {
  const Span &Head = M.P.Spans[First];
  MCRegister Whole = M.palette(Head.Value).Registers[Head.Hint];
  SpanId Last = First;
  for (SpanId Next : seq(First + 1, M.P.Values[Head.Value].EndSpan)) {
    const Span &S = M.P.Spans[Next];
    if (S.Begin != M.P.Spans[Next - 1].End)
      break;
    if (!S.isReference())
      continue;
    if (S.Hint != Head.Hint || S.Defines != Head.Defines || !copiesPart(M, S) ||
        !isUntouched(M, Whole, M.P.Spans[Last].instr(), S.instr()))
      break;
    Last = Next;
  }
  return Last;
}

/// Whether no fixed register is in the way at that end of the run where the
/// tuple is whole. A run that puts it together has to begin from nothing.
static bool isClear(const MachineModel &M, const Span &First,
                    const Span &Last) {
  if (!First.Defines)
    return First.Allowed & bit(First.Hint);
  MCRegister Whole = M.palette(First.Value).Registers[First.Hint];
  SlotIndex After =
      M.LIS.getInstructionIndex(*M.Slots.Instrs[Last.instr()]).getDeadSlot();
  const MachineBasicBlock *MBB = M.Slots.blockAt(First.Begin).MBB;
  return M.Slots.Instrs[First.instr()]->getOperand(0).isUndef() &&
         !(M.isFrameless(MBB) && M.RCI.getLastCalleeSavedAlias(Whole)) &&
         none_of(M.TRI.regunits(Whole), [&](MCRegUnit Unit) {
           return M.LIS.getRegUnit(Unit).liveAt(After);
         });
}

static void share(MachineModel &M, const LiveValue &V) {
  Problem &P = M.P;
  SmallVector<bool> IsInside;
  for (SpanId First = V.FirstSpan; First != V.EndSpan; ++First) {
    if (!copiesPart(M, P.Spans[First]))
      continue;
    SpanId Last = findEndOfRun(M, First);
    Location Color = P.Spans[First].Hint;
    if (Last == First || !isClear(M, P.Spans[First], P.Spans[Last]) ||
        !M.MRI.getRegClass(M.Origins[P.Spans[First].Value].Reg)
             ->contains(M.palette(P.Spans[First].Value).Registers[Color]))
      continue;
    IsInside.resize(V.size());
    for (SpanId S : seq_inclusive(First, Last)) {
      P.Spans[S].Allowed |= bit(Color);
      IsInside[S - V.FirstSpan] = S != First;
    }
    First = Last;
  }
  if (!IsInside.empty())
    for (unsigned L : seq(V.FirstLink, V.EndLink))
      if (IsInside[P.Links[L].To])
        P.Links[L].Host = Nowhere;
}

void coloring::shareWithFixedParts(MachineModel &M) {
  if (M.Attempt != Round::Hopeful || !M.Settled.empty())
    return;
  for (auto [V, Origin] : zip_equal(M.P.Values, M.Origins))
    if (!Origin.IsBanished && !Origin.Remat)
      share(M, V);
}
