//===- BuildSpans.cpp - From live intervals to spans ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Cuts each virtual register's live range into spans and links them. A link is
// fixed, so that no code may go on it, in the middle of an instruction, among a
// block's terminators, and on a critical edge. Such an edge may have a span of
// its own at either end, which lets a value move just before or just after it.
//
// Every later phase takes time for each span, so an idle one runs on through
// the blocks where a move would gain little. It is only entered at its start.
//
//===----------------------------------------------------------------------===//

#include "Machine/BlockStates.h"
#include "Machine/FixedRegisters.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

class SpanBuilder {
public:
  explicit SpanBuilder(MachineModel &M) : M(M), P(M.P), Fixed(M), Blocks(M) {}
  void run();

private:
  void addValue();
  void addBanished();
  void enter(BlockState &B);
  void addBlock(BlockState &B, ArrayRef<Reference> InBlock);
  void addEntry(ArrayRef<Reference> InBlock);
  void addReference(const Reference &Ref);
  /// If so, reloading the value could put rubbish in a part that was copied.
  bool hasDeadParts() const {
    return M.LIS.getInterval(M.Origins[Id].Reg).hasSubRanges();
  }
  Location fixedSide(const MachineInstr &Copy, bool IsDef) const;
  void addEdges(const BlockState &B);
  Mask allowed(Slot Begin, Slot End);
  bool forcesNoMove(Slot Begin, Slot End);
  bool isAsConstrained(const Span &Last, Slot End);
  bool extendIntoBlock(Slot End);
  bool movesBeforeEdge() const;
  bool bypassCase();
  Span &addSpan(Slot Begin, Slot End);
  void idleUntil(Slot End);
  void addLink(SpanId From, SpanId To, Slot At, SiteId Host);

  MachineModel &M;
  Problem &P;
  FixedRegisters Fixed;
  BlockStates Blocks;

  // The value in hand.
  ValueId Id = 0;
  SpanId FirstSpan = 0;
  const ClassPalette *Registers = nullptr;
  int NumColors = 0;
  bool Unspillable = false;
  /// No store can follow some definition, so all that it flows into or meets
  /// must be in one register. Those spans are kept as short as can be.
  bool DefinedLate = false;
  ArrayRef<BlockState *> LiveIns;

  // The block in hand.
  BlockState *Here = nullptr;
  /// The span that the value is flowing out of, if it is live.
  SpanId Open = NoSpan;
  /// Links after this slot are fixed.
  Slot Tail = 0;
  /// Fixed registers that hold a copy of the value, and the slot up to which
  /// they do. The value may be in one of them as well.
  SmallVector<std::pair<Location, Slot>, 2> FixedCopies;
};

} // namespace

void SpanBuilder::addLink(SpanId From, SpanId To, Slot At, SiteId Host) {
  P.Links.push_back(
      {From - FirstSpan, To - FirstSpan, At, Unspillable ? Nowhere : Host});
}

Mask SpanBuilder::allowed(Slot Begin, Slot End) {
  bool IsWhole = Begin == Here->Begin && End == Here->End;
  return IsWhole || Here->Allowed == Registers->Colors
             ? Here->Allowed
             : Fixed.allowed(*Registers, Begin, End);
}

/// Whether nothing in these slots can force the value to move. Code that would
/// go at one end of them can then go at the other.
bool SpanBuilder::forcesNoMove(Slot Begin, Slot End) {
  return !DefinedLate && Here->Pressure < NumColors &&
         allowed(Begin, End) == Registers->Colors;
}

/// Whether \p Last has already met what the value meets up to \p End, so that a
/// place that suits the one is likely to suit the other.
bool SpanBuilder::isAsConstrained(const Span &Last, Slot End) {
  int Before = Blocks.at(Last.Begin).Pressure;
  if (Last.Allowed == Registers->Colors && Before < NumColors)
    return false;
  return (Here->Pressure <= Before ||
          Blocks.weight(*Here) >= weights::CrowdedBlock * Last.Weight) &&
         !(Last.Allowed & ~allowed(Here->Begin, End));
}

/// Stretches the last span up to \p End, if it is the only way into this block
/// and a link would be of little use: nothing new here can force the value to
/// move, or the link would be no cheaper than its neighbours.
bool SpanBuilder::extendIntoBlock(Slot End) {
  SpanId LastId = P.Spans.size() - 1;
  if (DefinedLate || !Here->IsBranchTarget || Here->EarlyExit == Id ||
      P.Spans.size() == FirstSpan || any_of(Here->Entries, [&](const Edge &E) {
        return E.From->Last != LastId;
      }))
    return false;
  Span &Last = P.Spans.back();
  if (Last.isReference() || Last.End != Here->Begin)
    return false;

  const BlockState &Above = *std::prev(Here);
  bool IsAlike = Here->Entries.size() == 1 && Above.Forks != Id &&
                 Blocks.weight(*Here) >= weights::AlikeBlock * Last.Weight;
  bool IsExitSpan = Above.FixedExit == Id && Last.Begin >= Above.EarlyTail;
  if (!IsAlike && !isAsConstrained(Last, End) &&
      (IsExitSpan || !forcesNoMove(Here->Begin, End)))
    return false;
  Last.End = End;
  Last.Allowed &= allowed(Here->Begin, End);
  Open = LastId;
  Here->First = NoSpan;
  return true;
}

Span &SpanBuilder::addSpan(Slot Begin, Slot End) {
  SpanId New = P.Spans.size();
  if (Open != NoSpan) {
    bool HasRoom = Begin <= Tail && Begin % SlotsPerInstr <= UseSlot;
    addLink(Open, New, Begin, HasRoom ? Blocks.site(*Here) : Nowhere);
  }
  Open = New;
  Span &S = P.Spans.emplace_back();
  S.Begin = Begin;
  S.End = End;
  S.Allowed = allowed(Begin, End);
  for (auto [Color, Until] : FixedCopies)
    if (End <= Until)
      S.Allowed |= bit(Color);
  S.Weight = Blocks.weight(*Here);
  S.Value = Id;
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

/// The colour that would make a copy to or from a physical register vanish.
Location SpanBuilder::fixedSide(const MachineInstr &Copy, bool IsDef) const {
  const MachineOperand &Own = Copy.getOperand(!IsDef),
                       &Other = Copy.getOperand(IsDef);
  if (Own.getReg() != M.Origins[Id].Reg || Other.isUndef() ||
      !Other.getReg().isPhysical())
    return Undecided;
  MCRegister Reg = Other.getReg();
  if (Own.getSubReg())
    Reg = M.TRI.getMatchingSuperReg(Reg, Own.getSubReg(), Registers->Class);
  return Registers->colorOf(Reg);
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
    S.Allowed &= M.Registers.accepted(*Registers, M.Origins[Id].Reg, MI);
    S.Kind = Ref.InStackMap ? Role::MapEntry : Role::Operand;
    S.Defines = IsDef && !Ref.InImplicitDef;
    if (Ref.InCopy)
      S.Hint = fixedSide(MI, IsDef);
    return S;
  };
  if (Ref.Reads && !Ref.WritesEarly) {
    Span &Use = Add(UseSlot, Ref.ReadsLate ? DefSlot : ClobberSlot, false);
    // A copy into a fixed register leaves the value there if it was there, so
    // the value can wait until afterwards to move out.
    if (isColor(Use.Hint) && MI.isFullCopy() && MI.getNumOperands() == 2) {
      Use.End = Base + SlotsPerInstr;
      Use.Allowed &=
          Fixed.allowed(*Registers, Use.Begin, Use.End) | bit(Use.Hint);
    }
    if (M.Attempt == Round::Careful && isColor(Use.Hint) &&
        MI.getNumOperands() == 2 && !hasDeadParts() && M.Settled.empty())
      FixedCopies.emplace_back(
          Use.Hint, Fixed.endOfCopy(MI, Registers->Registers[Use.Hint]));
    if (Ref.Writes)
      Open = NoSpan;
  }
  if (!Ref.Writes)
    return;
  // A tied operand may overwrite a fixed copy that this instruction reads last.
  Mask Shared = 0;
  if (Ref.Reads && Ref.WritesEarly && !Ref.ClobbersEarly)
    for (auto [Color, Until] : FixedCopies)
      if (Base + ClobberSlot <= Until)
        Shared |= bit(Color);
  FixedCopies.clear();
  Span &Def = Add(Ref.WritesEarly ? UseSlot : DefSlot, SlotsPerInstr, true);
  if (Shared)
    Def.Allowed |= Shared &
                   Fixed.allowed(*Registers, Base + ClobberSlot, Def.End) &
                   M.Registers.accepted(*Registers, M.Origins[Id].Reg, MI);
  if (Ref.Reads && Ref.WritesEarly)
    Def.Defines = true;
  else if (M.Origins[Id].Remat ||
           (Ref.InImplicitDef && MI.getNumOperands() == 1))
    Def.Kind = Role::Deletable;
}

/// Whether the value gets a span of its own among the terminators, so that it
/// can move just before a fixed edge.
bool SpanBuilder::movesBeforeEdge() const {
  return Here->FixedExit == Id && (LiveIns.size() < weights::ManyBlocks ||
                                   Here->HotExit == Id || DefinedLate);
}

/// Adds the first span of a block that the value flows into.
void SpanBuilder::addEntry(ArrayRef<Reference> InBlock) {
  Slot Begin = Here->Begin, End = Here->LiveOut == Id ? Here->End : Begin + 1;
  if (!InBlock.empty())
    End = InBlock.front().Reads
              ? std::min(Tail, InBlock.front().Instr * SlotsPerInstr + UseSlot)
              : Begin + 1;
  else if (movesBeforeEdge())
    End = Tail;

  if (!Here->HasFixedEntry && InBlock.empty() && movesBeforeEdge() &&
      forcesNoMove(Begin, Here->End)) {
    addSpan(Begin, Here->End);
    return;
  }
  if (extendIntoBlock(End))
    return;
  // Unless this block is the colder, a move may as well precede the edge.
  bool MovesAfterEdge =
      Here->HasFixedEntry &&
      (Here->IsColder || !Here->IsBranchTarget || DefinedLate) &&
      (Here->IsEarlyTarget || !forcesNoMove(Begin, End));
  addSpan(Begin, MovesAfterEdge ? Begin + 1 : End);
}

/// Takes the value through a case of a huge switch that does not refer to it.
/// Neighbouring cases share one span, which is entered and left without a move.
bool SpanBuilder::bypassCase() {
  if (!Here->IsCase || DefinedLate || M.Attempt != Round::Hopeful)
    return false;
  const BlockState *Switch = Here->Entries.front().From;
  if (Switch->Last == NoSpan || Switch->Last < FirstSpan ||
      P.Spans[Switch->Last].isReference())
    return false;
  const BlockState &Above = *std::prev(Here);
  if (Above.Bypasses == Id && Above.Entries.front().From == Switch &&
      *Above.MBB->succ_begin() == *Here->MBB->succ_begin()) {
    P.Spans.back().End = Here->End;
    P.Spans.back().Allowed &= Here->Allowed;
  } else {
    addSpan(Here->Begin, Here->End);
    addLink(Switch->Last, Open, Here->Begin, Nowhere);
  }
  Here->Bypasses = Id;
  Here->First = Here->AtEarlyExit = NoSpan;
  Here->Last = P.Spans.size() - 1;
  return true;
}

void SpanBuilder::enter(BlockState &B) {
  Here = &B;
  Tail = B.Tail;
  FixedCopies.clear();
  if (std::exchange(B.KnownFor, Registers) != Registers) {
    B.Allowed = Fixed.allowed(*Registers, B.Begin, B.End);
    B.Pressure = M.Pressure[Registers->BankId][B.MBB->getNumber()];
  }
}

void SpanBuilder::addBlock(BlockState &B, ArrayRef<Reference> InBlock) {
  enter(B);
  Open = NoSpan;
  if (InBlock.empty() && B.LiveOut == Id && bypassCase())
    return;
  // A value that an exception or an `asm goto` carries off has to stay put from
  // there on. If the rest of the block needs it, it leaves in memory instead,
  // which is open to all but a result of the instruction that leaves.
  bool LeavesInMemory = false;
  if (B.EarlyExit == Id) {
    unsigned Exit = B.EarlyTail / SlotsPerInstr;
    ArrayRef<Reference> Later = InBlock.drop_while(
        [&](const Reference &Ref) { return Ref.Instr < Exit; });
    LeavesInMemory = !Later.empty() &&
                     !(Later.front().Instr == Exit && Later.front().Writes);
    Tail = LeavesInMemory ? B.Tail : B.EarlyTail;
  }

  B.First = P.Spans.size();
  if (B.LiveIn == Id)
    addEntry(InBlock);
  for (const Reference &Ref : InBlock)
    addReference(Ref);
  if (B.LiveOut == Id && Open != NoSpan && P.Spans.back().End != B.End) {
    Slot Idle = P.Spans.back().End;
    if (movesBeforeEdge() &&
        (InBlock.empty() || B.EarlyExit == Id || !forcesNoMove(Idle, B.End)))
      idleUntil(Tail);
    idleUntil(B.End);
  }
  B.Last = Open;
  B.AtEarlyExit = NoSpan;
  // It may not be live there at all, if the handler has it only for a PHI.
  if (LeavesInMemory)
    for (SpanId S = B.First; S != P.Spans.size(); ++S)
      if (P.Spans[S].Begin <= B.EarlyTail + 1 &&
          P.Spans[S].End > B.EarlyTail + 1)
        B.AtEarlyExit = S;
}

/// Links the first span of \p B to the last in each predecessor.
void SpanBuilder::addEdges(const BlockState &B) {
  if (B.First == NoSpan)
    return;
  for (auto [From, Host, At] : B.Entries) {
    if (From->Last == NoSpan || From->Last < FirstSpan)
      continue;
    if (From->Bypasses == Id) {
      if (P.Spans[From->Last].Begin == From->Begin)
        addLink(From->Last, B.First, At, Nowhere);
      continue;
    }
    bool InMemory = B.IsEarlyTarget && From->AtEarlyExit != NoSpan;
    if (InMemory) {
      P.Spans[B.First].Allowed = 0;
      addLink(From->AtEarlyExit, B.First, At, Host);
    }
    // The label of an `asm goto` may be where it falls through to as well.
    if (!InMemory || !B.MBB->isEHPad())
      addLink(From->Last, B.First, At, Host);
  }
}

/// Has the value come from memory before each reference, and go back after it.
void SpanBuilder::addBanished() {
  auto AddMemory = [&](Slot At) {
    if (P.Spans.size() != FirstSpan && P.Spans.back().End > At)
      Open = P.Spans.size() - 1;
    else
      addSpan(At, At + 1).Allowed = 0;
  };
  const LiveInterval &Live = M.LIS.getInterval(M.Origins[Id].Reg);
  for (const Reference &Ref : M.Refs.of(Live.reg())) {
    Slot Base = Ref.Instr * SlotsPerInstr;
    enter(Blocks.at(Base));
    Open = NoSpan;
    if (Ref.Reads)
      AddMemory(Base);
    addReference(Ref);
    SlotIndex Index = M.LIS.getInstructionIndex(*M.Slots.Instrs[Ref.Instr]);
    if (Ref.Writes && Live.liveAt(Index.getDeadSlot()))
      AddMemory(Base + SlotsPerInstr);
  }
}

void SpanBuilder::addValue() {
  ArrayRef<Reference> Rest = M.Refs.of(M.Origins[Id].Reg);
  for (const Reference &Ref : Rest) {
    Slot At = Ref.Instr * SlotsPerInstr + UseSlot;
    const BlockState &B = Blocks.at(At);
    if (!Ref.Writes || (At != B.EarlyTail && At < B.Tail))
      continue;
    DefinedLate = true;
    Unspillable |= M.TII.isUnspillableTerminator(M.Slots.Instrs[Ref.Instr]);
  }

  LiveIns = Blocks.markLive(Id);
  for (ArrayRef<BlockState *> Through = LiveIns;
       !Through.empty() || !Rest.empty();) {
    BlockState *B =
        Rest.empty() ? nullptr : &Blocks.at(Rest.front().Instr * SlotsPerInstr);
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
  for (const BlockState *B : LiveIns)
    addEdges(*B);
}

void SpanBuilder::run() {
  for (unsigned BankId = 0; BankId != M.Registers.Banks.size(); ++BankId)
    P.Banks.push_back(Fixed.describe(BankId));
  // Growing these by steps would cost more than filling them.
  P.Spans.reserve(P.numSlots());
  P.Links.reserve(P.numSlots());
  for (Id = 0; Id != P.Values.size(); ++Id) {
    LiveValue &V = P.Values[Id];
    Registers = &M.palette(Id);
    NumColors = popcount(Registers->Colors);
    Unspillable = DefinedLate = false;
    V.FirstSpan = FirstSpan = P.Spans.size();
    V.FirstLink = P.Links.size();
    if (M.Origins[Id].IsBanished)
      addBanished();
    else
      addValue();
    V.EndSpan = P.Spans.size();
    V.EndLink = P.Links.size();
  }
}

void coloring::buildSpans(MachineModel &M) { SpanBuilder(M).run(); }
