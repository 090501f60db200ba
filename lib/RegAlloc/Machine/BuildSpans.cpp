//===- BuildSpans.cpp - From live intervals to spans ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Cuts each virtual register's live range into spans and links them. A link is
// fixed, so that no code may go on it, in the middle of an instruction, among a
// block's terminators, and on a critical edge. Such an edge has a span of its
// own at either end, which lets a value move just before or just after it.
//
//===----------------------------------------------------------------------===//

#include "Machine/FixedRegisters.h"
#include "Machine/References.h"
#include "llvm/CodeGen/RegisterClassInfo.h"

using namespace llvm;
using namespace llvm::coloring;
using Block = FunctionSlots::Block;

namespace {

class SpanBuilder {
public:
  explicit SpanBuilder(MachineModel &M)
      : M(M), P(M.P), Fixed(M), Refs(M), States(M.MF.getNumBlockIDs()),
        CopySides(M.Slots.Instrs.size(), NoSpan) {}
  void run();

private:
  struct BlockState {
    bool HasFixedEntry = false;
    /// The block before it in the layout, if that is the only way in.
    BlockState *Above = nullptr;
    /// The colours of one palette that are allowed all through the block.
    const Palette *AllowedOf = nullptr;
    Mask Allowed = 0;

    // Each of these names the latest value of which it was true.
    ValueId LiveIn = ~0u, LiveOut = ~0u, FixedExit = ~0u, EarlyExit = ~0u;
    /// The value in hand goes on to more than one successor.
    ValueId Forks = ~0u;
    /// Spans of the value in hand. First is NoSpan if it began in an earlier
    /// block.
    SpanId First = NoSpan, Last = NoSpan, AtEarlyExit = NoSpan;
  };

  BlockState &state(const MachineBasicBlock *MBB) {
    return States[MBB->getNumber()];
  }
  bool isFixed(const MachineBasicBlock *From,
               const MachineBasicBlock *To) const;
  void addValue(Register Reg);
  void findLiveIns(Register Reg);
  void addBlock(const Block &B, ArrayRef<Reference> InBlock);
  void addEntry(ArrayRef<Reference> InBlock);
  void addReference(const Reference &Ref);
  void describeCopy(const MachineInstr &MI, SpanId Id, bool IsDef);
  void addEdges(const Block &B);
  Mask allowed(Slot Begin, Slot End);
  bool isQuiet(Slot Begin, Slot End);
  bool carryOn(Slot End);
  Span &addSpan(Slot Begin, Slot End);
  void idleUntil(Slot End);
  void addLink(SpanId From, SpanId To, Slot At, const Block *Host);

  MachineModel &M;
  Problem &P;
  FixedRegisters Fixed;
  References Refs;
  std::vector<BlockState> States;
  /// For each copy between virtual registers, the side that was seen first.
  std::vector<SpanId> CopySides;

  // The value in hand.
  ValueId Id = 0;
  Mask OwnColors = 0;
  bool Unspillable = false;
  SmallVector<const Block *, 32> LiveIns;

  // The block in hand.
  const Block *Here = nullptr;
  /// The span that the value is flowing out of, if it is live.
  SpanId Open = NoSpan;
  /// Links after this slot are fixed.
  Slot Tail = 0;
};

} // namespace

static bool isEarlyTarget(const MachineBasicBlock *MBB) {
  return MBB->isEHPad() || MBB->isInlineAsmBrIndirectTarget();
}

bool SpanBuilder::isFixed(const MachineBasicBlock *From,
                          const MachineBasicBlock *To) const {
  if (isEarlyTarget(To) || M.isFrameless(From) != M.isFrameless(To))
    return true;
  return To->pred_size() != 1 &&
         (From->succ_size() != 1 || !M.Slots.block(From).PlainTerminators);
}

/// \p Host is the block that takes the link's code, or null if none can.
void SpanBuilder::addLink(SpanId From, SpanId To, Slot At, const Block *Host) {
  SpanId First = P.Values.back().FirstSpan;
  Link L{From - First, To - First, At, Infinite, Infinite};
  if (Host && !Unspillable) {
    L.Weight = M.weight(Host->MBB);
    L.MemoryCost = MemoryOpCost * L.Weight;
    if (M.isFrameless(Host->MBB))
      L.MemoryCost += 4 * MemoryOpCost * M.weight(&M.MF.front());
  }
  P.Links.push_back(L);
}

Mask SpanBuilder::allowed(Slot Begin, Slot End) {
  const ClassPalette &Registers = M.palette(Id);
  BlockState &State = state(Here->MBB);
  if (std::exchange(State.AllowedOf, &Registers) != &Registers)
    State.Allowed = Fixed.allowed(Registers, Here->Begin, Here->End);
  bool IsWhole = Begin == Here->Begin && End == Here->End;
  return IsWhole || State.Allowed == Registers.Colors
             ? State.Allowed
             : Fixed.allowed(Registers, Begin, End);
}

/// Whether nothing in these slots can force the value to move. Code that would
/// go at one end of them can then go at the other.
bool SpanBuilder::isQuiet(Slot Begin, Slot End) {
  const Palette &Registers = M.palette(Id);
  return M.Pressure[Registers.BankId][Here->MBB->getNumber()] <
             popcount(Registers.Colors) &&
         allowed(Begin, End) == Registers.Colors;
}

/// Stretches the previous block's last span up to \p End, if a link between the
/// two blocks would be of no use: either nothing here can force the value to
/// move, or the link would be no cheaper than its neighbours.
bool SpanBuilder::carryOn(Slot End) {
  BlockState &State = state(Here->MBB);
  if (!State.Above || State.Above->Last != P.Spans.size() - 1 ||
      P.Spans.back().IsReference || P.Spans.back().Owner != Id)
    return false;
  Span &Last = P.Spans.back();

  bool IsAlike =
      State.Above->Forks != Id && 8 * M.weight(Here->MBB) >= 7 * Last.Weight;
  if (!IsAlike && (State.Above->FixedExit == Id || !isQuiet(Here->Begin, End)))
    return false;
  Last.End = End;
  Last.Allowed &= allowed(Here->Begin, End);
  Open = State.Above->Last;
  State.First = NoSpan;
  return true;
}

Span &SpanBuilder::addSpan(Slot Begin, Slot End) {
  SpanId New = P.Spans.size();
  if (Open != NoSpan) {
    bool HasRoom = Begin <= Tail && Begin % SlotsPerInstr <= UseSlot;
    addLink(Open, New, Begin, HasRoom ? Here : nullptr);
  }
  Open = New;
  Span &S = P.Spans.emplace_back();
  S.Begin = Begin;
  S.End = End;
  S.Allowed = allowed(Begin, End);
  S.Weight = M.weight(Here->MBB);
  S.Owner = Id;
  return S;
}

/// Carries the value on, unreferenced, up to \p End.
void SpanBuilder::idleUntil(Slot End) {
  Span &Last = P.Spans.back();
  // The next instruction follows at once, so one link will do.
  if (Last.Defines && Last.End + 1 == End)
    Last.End = End;
  else if (Last.End < End)
    addSpan(Last.End, End);
}

void SpanBuilder::describeCopy(const MachineInstr &MI, SpanId Self,
                               bool IsDef) {
  const MachineOperand &Own = MI.getOperand(!IsDef),
                       &Other = MI.getOperand(IsDef);
  if (Other.isUndef() || Other.getReg() == Own.getReg())
    return;
  Span &S = P.Spans[Self];
  const ClassPalette &Registers = M.palette(Id);
  if (Other.getReg().isPhysical()) {
    MCRegister Reg = Other.getReg();
    if (Own.getSubReg())
      Reg = M.TRI.getMatchingSuperReg(Reg, Own.getSubReg(), Registers.Class);
    S.Hint = Registers.colorOf(Reg);
    return;
  }
  SpanId Partner = std::exchange(CopySides[S.instr()], Self);
  if (Partner == NoSpan)
    return;
  const Palette &Theirs = P.palette(Partner);
  if (Theirs.BankId == Registers.BankId &&
      ((Theirs.Simple && Registers.Simple) ||
       Own.getSubReg() == Other.getSubReg())) {
    S.Partner = Partner;
    P.Spans[Partner].Partner = Self;
  }
}

void SpanBuilder::addReference(const Reference &Ref) {
  const MachineInstr &MI = *M.Slots.Instrs[Ref.Instr];
  Slot Base = Ref.Instr * SlotsPerInstr;
  if (Ref.Reads && Open != NoSpan) {
    idleUntil(std::min(Tail, Base + UseSlot));
    idleUntil(Base + UseSlot);
  } else {
    Open = NoSpan;
  }

  auto Add = [&](Slot Begin, Slot End, bool IsDef) -> Span & {
    Span &S = addSpan(Base + Begin, Base + End);
    S.Allowed &= OwnColors;
    S.IsReference = true;
    S.Defines = IsDef && !MI.isImplicitDef();
    S.TakesMemoryOperand = !isStackMap(MI);
    S.MemoryCost = Span::NotYetKnown;
    if (MI.isCopy() && !MI.isBundled() &&
        MI.getOperand(!IsDef).getReg() == M.Origins[Id].Reg)
      describeCopy(MI, Open, IsDef);
    return S;
  };
  if (Ref.Reads && !Ref.WritesEarly) {
    Span &Use = Add(UseSlot, Ref.ReadsLate ? DefSlot : ClobberSlot, false);
    // A copy into a fixed register leaves the value there if it was there, so
    // the value can wait until afterwards to move out.
    if (isColor(Use.Hint) && MI.isFullCopy() && MI.getNumOperands() == 2) {
      Use.End = Base + SlotsPerInstr;
      Use.Allowed &=
          Fixed.allowed(M.palette(Id), Use.Begin, Use.End) | bit(Use.Hint);
    }
    if (Ref.Writes)
      Open = NoSpan;
  }
  if (!Ref.Writes)
    return;
  Span &Def = Add(Ref.WritesEarly ? UseSlot : DefSlot, SlotsPerInstr, true);
  if (Ref.Reads && Ref.WritesEarly)
    Def.Defines = true;
  else if (M.Origins[Id].Remat ||
           (MI.isImplicitDef() && MI.getNumOperands() == 1))
    Def.MemoryCost = -Cost(P.Values.back().RematCost) * Def.Weight;
}

/// Adds the first span of a block that the value flows into.
void SpanBuilder::addEntry(ArrayRef<Reference> InBlock) {
  const BlockState &State = state(Here->MBB);
  Slot Begin = Here->Begin, End = State.LiveOut == Id ? Here->End : Begin + 1;
  if (!InBlock.empty())
    End = InBlock.front().Reads
              ? std::min(Tail, InBlock.front().Instr * SlotsPerInstr + UseSlot)
              : Begin + 1;
  else if (State.FixedExit == Id)
    End = Tail;

  if (State.HasFixedEntry)
    addSpan(Begin,
            isEarlyTarget(Here->MBB) || !isQuiet(Begin, End) ? Begin + 1 : End);
  else if (InBlock.empty() && State.FixedExit == Id &&
           isQuiet(Begin, Here->End))
    addSpan(Begin, Here->End);
  else if (State.EarlyExit == Id || !carryOn(End))
    addSpan(Begin, End);
}

void SpanBuilder::addBlock(const Block &B, ArrayRef<Reference> InBlock) {
  BlockState &State = state(B.MBB);
  Here = &B;
  Open = NoSpan;
  // A value that an exception carries off has to stay put from the call on,
  // unless it is read after the call: then it reaches the handler in memory.
  bool ReadLater = false;
  Tail = B.Tail;
  if (State.EarlyExit == Id) {
    ArrayRef<Reference> Later = InBlock.drop_while([&](const Reference &Ref) {
      return Ref.Instr < B.EarlyTail / SlotsPerInstr;
    });
    ReadLater =
        !Later.empty() && none_of(Later, std::mem_fn(&Reference::Writes));
    Tail = ReadLater ? B.Tail : B.EarlyTail;
  }

  State.First = P.Spans.size();
  if (State.LiveIn == Id)
    addEntry(InBlock);
  for (const Reference &Ref : InBlock)
    addReference(Ref);
  if (State.LiveOut == Id && Open != NoSpan && P.Spans.back().End != B.End) {
    Slot Idle = P.Spans.back().End;
    if (State.FixedExit == Id &&
        (InBlock.empty() || State.EarlyExit == Id || !isQuiet(Idle, B.End)))
      idleUntil(Tail);
    idleUntil(B.End);
  }
  State.Last = Open;
  State.AtEarlyExit = NoSpan;
  if (ReadLater)
    for (SpanId S = State.First; S != P.Spans.size(); ++S)
      if (P.Spans[S].Begin <= B.EarlyTail + 1)
        State.AtEarlyExit = S;
}

void SpanBuilder::addEdges(const Block &B) {
  SpanId To = state(B.MBB).First;
  if (To == NoSpan)
    return;
  for (const MachineBasicBlock *Pred : B.MBB->predecessors()) {
    const BlockState &From = state(Pred);
    if (From.Last == NoSpan || From.Last < P.Values.back().FirstSpan)
      continue;
    if (isEarlyTarget(B.MBB) && From.AtEarlyExit != NoSpan) {
      P.Spans[To].Allowed = 0;
      addLink(From.AtEarlyExit, To, B.Begin, nullptr);
    } else if (isFixed(Pred, B.MBB)) {
      addLink(From.Last, To, B.Begin, nullptr);
    } else if (B.MBB->pred_size() == 1) {
      addLink(From.Last, To, B.Begin, &B);
    } else {
      const Block &Host = M.Slots.block(Pred);
      addLink(From.Last, To, Host.End - 1, &Host);
    }
  }
}

void SpanBuilder::findLiveIns(Register Reg) {
  LiveIns.clear();
  for (const LiveRange::Segment &S : M.LIS.getInterval(Reg)) {
    auto [Begin, End] = M.Slots.range(S.start, S.end);
    for (Slot At = Begin; At < End; At = M.Slots.blockAt(At).End)
      if (const Block &B = M.Slots.blockAt(At); At == B.Begin)
        LiveIns.push_back(&B);
  }
  for (const Block *B : LiveIns) {
    state(B->MBB).LiveIn = Id;
    for (const MachineBasicBlock *Pred : B->MBB->predecessors()) {
      BlockState &From = state(Pred);
      if (std::exchange(From.LiveOut, Id) == Id)
        From.Forks = Id;
      if (state(B->MBB).HasFixedEntry && isFixed(Pred, B->MBB))
        From.FixedExit = Id;
      if (isEarlyTarget(B->MBB))
        From.EarlyExit = Id;
    }
  }
}

void SpanBuilder::addValue(Register Reg) {
  ArrayRef<Reference> Rest = Refs.of(Reg);
  const TargetRegisterClass *RC = M.MRI.getRegClass(Reg);
  MachineInstr *Remat = findRemat(M, Reg, Rest);
  Id = P.Values.size();
  M.Origins.push_back({Reg, Remat});
  OwnColors = M.Registers.palette(RC).Colors;
  Unspillable = any_of(Rest, [&](const Reference &Ref) {
    return Ref.Writes &&
           M.TII.isUnspillableTerminator(M.Slots.Instrs[Ref.Instr]);
  });

  Variable &V = P.Values.emplace_back();
  V.Registers = Remat ? &M.Registers.palette(RC) : &M.Registers.widest(RC);
  V.FirstSpan = P.Spans.size();
  V.FirstLink = P.Links.size();
  if (Remat)
    V.RematCost = Remat->mayLoad() ? MemoryOpCost : 1;
  if (!M.MRI.getRegAllocationHints(Reg).second.empty()) {
    SmallVector<MCPhysReg> Hints;
    M.TRI.getRegAllocationHints(Reg, M.RCI.getOrder(RC), Hints, M.MF, &M.VRM);
    for (MCPhysReg Hint : Hints)
      if (Location Color = M.palette(Id).colorOf(Hint); isColor(Color))
        V.Favored |= bit(Color);
  }

  findLiveIns(Reg);
  for (ArrayRef<const Block *> Through = LiveIns;
       !Through.empty() || !Rest.empty();) {
    const Block *B = Rest.empty()
                         ? nullptr
                         : &M.Slots.blockAt(Rest.front().Instr * SlotsPerInstr);
    if (!Through.empty() && (!B || Through.front()->Begin <= B->Begin)) {
      B = Through.front();
      Through = Through.drop_front();
    }
    ArrayRef<Reference> InBlock = Rest.take_while([&](const Reference &Ref) {
      return Ref.Instr * SlotsPerInstr < B->End;
    });
    Rest = Rest.drop_front(InBlock.size());
    addBlock(*B, InBlock);
  }
  for (const Block *B : LiveIns)
    addEdges(*B);
  V.EndSpan = P.Spans.size();
  V.EndLink = P.Links.size();
}

void SpanBuilder::run() {
  P.NumSlots = M.Slots.size();
  for (unsigned BankId = 0; BankId != M.Registers.Banks.size(); ++BankId)
    P.Banks.push_back(Fixed.describe(BankId));
  for (const MachineBasicBlock &MBB : M.MF) {
    if (MBB.pred_size() == 1 && *MBB.pred_begin() == MBB.getPrevNode())
      state(&MBB).Above = &state(MBB.getPrevNode());
    state(&MBB).HasFixedEntry =
        any_of(MBB.predecessors(), [&](const MachineBasicBlock *Pred) {
          return isFixed(Pred, &MBB);
        });
  }
  // Growing these by steps would cost more than filling them.
  P.Spans.reserve(P.NumSlots);
  P.Links.reserve(P.NumSlots);
  for (unsigned I = 0; I != M.MRI.getNumVirtRegs(); ++I)
    if (Register Reg = Register::index2VirtReg(I); !Refs.of(Reg).empty())
      addValue(Reg);
}

void coloring::buildSpans(MachineModel &M) { SpanBuilder(M).run(); }
