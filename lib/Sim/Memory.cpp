//===- Memory.cpp - The program's address space ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Memory.h"
#include "Trap.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace r0::sim;

static_assert(endianness::native == endianness::little,
              "the program's words are read as the host's");

static auto getPageNumbers(Range R) {
  uint64_t First = R.Begin / Memory::PageSize;
  return seq(First, R.size() ? divideCeil(R.End, Memory::PageSize) : First);
}

template <typename Function>
void Memory::updatePages(Range R, Function Update) {
  for (uint64_t Number : getPageNumbers(R)) {
    Page &P = getPage(Number);
    Update(P);
    bool IsFree = P.IsMapped && !P.IsPartial &&
                  !(Options.FarCost && FarWindow.contains(Number * PageSize));
    getPlainTable(Base, Access::Load)[Number] = IsFree && !P.LoadWatchers;
    getPlainTable(Base, Access::Store)[Number] =
        IsFree && !P.HasReadOnly && !P.HasCode && !P.StoreWatchers;
  }
}

Error Memory::map(Range R) {
  if (Error E = Storage.commit({TablesSize + R.Begin, TablesSize + R.End}))
    return E;
  updatePages(R, [](Page &P) { P.IsMapped = true; });
  return Error::success();
}

void Memory::addWatchers(Range R, int OfLoads, int OfStores) {
  updatePages(R, [&](Page &P) {
    P.LoadWatchers += OfLoads;
    P.StoreWatchers += OfStores;
  });
}

void Memory::noteCode(uint32_t Address) {
  updatePages(Range::ofSize(Address, 1), [](Page &P) { P.HasCode = true; });
}

void Memory::willWrite(Range R) {
  for (uint64_t Number : getPageNumbers(R))
    if (getPage(Number).HasCode)
      OnCodeWrite({std::max(R.Begin, Number * PageSize),
                   std::min(R.End, (Number + 1) * PageSize)});
}

Error Memory::load() {
  if (Error E = Storage.commit({0, TablesSize}))
    return E;
  Base = Storage.as<uint8_t>() + TablesSize;
  if (Error E = Options.IsBoard ? mapBoard() : mapForHost())
    return E;
  for (const Segment &S : Program.getSegments())
    copy(S.Contents, at(S.Addresses.Begin));
  for (Range R : ReadOnly)
    updatePages(R, [](Page &P) { P.HasReadOnly = true; });
  return Error::success();
}

Error Memory::mapForHost() {
  ReadOnly = Program.getCode();
  uint64_t NearEnd = NearWindow.Begin;
  for (const Segment &S : Program.getSegments()) {
    if (Error E = map(S.Addresses))
      return E;
    if (!S.IsWritable)
      ReadOnly.push_back(S.Addresses);
    if (S.Addresses.Begin < NearWindow.End)
      NearEnd = std::clamp(S.Addresses.End, NearEnd, NearWindow.End);
  }
  Break = alignTo(NearEnd, PageSize);
  Heap = {Break, std::min(Break + Options.HeapSize, NearWindow.End)};
  return map({StackWindow.End - Options.StackSize, StackWindow.End});
}

Error Memory::mapBoard() {
  Range RAM = Program.getRAM();
  ReadOnly = {Program.getROM()};
  for (Range R : {Program.getROM(), RAM}) {
    if (Error E = map(R))
      return E;
    for (uint64_t Edge : {R.Begin, R.End})
      if (Edge % PageSize)
        updatePages({Edge, Edge + 1}, [](Page &P) { P.IsPartial = true; });
  }
  // The same garbage in every run, and no word of it is zero.
  for (uint32_t Address = RAM.Begin; Address != RAM.End; Address += 4)
    support::endian::write32le(at(Address), (Address + 1) * 0x9E3779B1);
  return Error::success();
}

bool Memory::allows(Access Kind, Range R) const {
  if (Options.IsBoard)
    return !R.size() || Program.getRAM().contains(R) ||
           (Kind == Access::Load && Program.getROM().contains(R));
  if (R.End > PageCount * PageSize)
    return false;
  bool MayBeReadOnly = false;
  for (uint64_t Number : getPageNumbers(R)) {
    const Page &P = getPage(Number);
    if (!P.IsMapped)
      return false;
    MayBeReadOnly |= P.HasReadOnly;
  }
  return Kind == Access::Load || !MayBeReadOnly ||
         none_of(ReadOnly, [&](Range Other) { return Other.overlaps(R); });
}

bool Memory::canExecute(uint32_t Address) const {
  return Options.IsBoard ? allows(Access::Load, Range::ofSize(Address, 4))
                         : Program.isCode(Address);
}

static const char *describe(Access Kind) {
  return Kind == Access::Load ? "load from" : "store to";
}

std::string Memory::describeForbidden(Access Kind, uint32_t Address) const {
  if (!Options.IsBoard && StackWindow.contains(Address))
    return formatv("stack overflow (see --stack-size): {0}", describe(Kind));
  const char *Place = "unmapped address";
  if (SRegWindow.contains(Address))
    Place = "the SReg stack at";
  else if (Program.getROM().contains(Address))
    Place = "the ROM at";
  else if (!Options.IsBoard && Program.isCode(alignDown(Address, 4)))
    Place = "code at";
  else if (allows(Access::Load, Range::ofSize(Address, 1)))
    Place = "read-only data at";
  else if (Address < NearWindow.Begin)
    Place = "a null pointer, at address";
  return formatv("{0} {1}", describe(Kind), Place);
}

Error Memory::check(Access Kind, uint32_t Address, uint32_t Size) const {
  bool IsLoad = Kind == Access::Load;
  if (Address % Size)
    return makeTrap(IsLoad ? R0CauseMisalignedLoad : R0CauseMisalignedStore,
                    Address, "misaligned {0}-byte {1} {2}", Size,
                    describe(Kind), hex(Address));
  if (!allows(Kind, Range::ofSize(Address, Size)))
    return makeTrap(IsLoad ? R0CauseBadLoad : R0CauseBadStore, Address,
                    "{0} {1}", describeForbidden(Kind, Address), hex(Address));
  return Error::success();
}

std::optional<uint32_t> Memory::moveBreak(int32_t Distance) {
  uint64_t Old = Break, New = Break + Distance;
  if (New < Heap.Begin || New > Heap.End)
    return std::nullopt;
  if (New <= Old)
    updatePages({alignTo(New, PageSize), alignTo(Old, PageSize)},
                [](Page &P) { P.IsMapped = false; });
  else if (errorToBool(map({Old, New})))
    return std::nullopt;
  Break = New;
  return Old;
}
