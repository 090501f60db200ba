//===- Memory.cpp - The program's address space ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Memory.h"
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
    Page &P = Pages.as<Page>()[Number];
    Update(P);
    bool IsFree = !Options.FarCost || !FarWindow.contains(Number * PageSize);
    getPlainTable(Base, Access::Load)[Number] =
        P.IsMapped && IsFree && !(Options.GuardsLoads && P.Watchers);
    getPlainTable(Base, Access::Store)[Number] =
        P.IsMapped && IsFree && !P.HasReadOnly && !P.Watchers;
  }
}

void Memory::setMapped(Range R, bool IsMapped) {
  updatePages(R, [&](Page &P) { P.IsMapped = IsMapped; });
}

void Memory::addWatchers(Range R, int Count) {
  updatePages(R, [&](Page &P) { P.Watchers += Count; });
}

Memory::Memory(const Executable &Program, const Config &Options)
    : Program(Program), Options(Options), ReadOnly(Program.getCode()) {
  uint64_t NearEnd = NearWindow.Begin;
  for (const Segment &S : Program.getSegments()) {
    copy(S.Contents, at(S.Addresses.Begin));
    setMapped(S.Addresses, true);
    if (!S.IsWritable)
      ReadOnly.push_back(S.Addresses);
    if (S.Addresses.Begin < NearWindow.End)
      NearEnd = std::clamp(S.Addresses.End, NearEnd, NearWindow.End);
  }
  for (Range R : ReadOnly)
    updatePages(R, [](Page &P) { P.HasReadOnly = true; });

  Break = alignTo(NearEnd, PageSize);
  Heap = {Break, std::min(Break + Options.HeapSize, NearWindow.End)};
  setMapped({StackWindow.End - Options.StackSize, StackWindow.End}, true);
}

bool Memory::allows(Access Kind, Range R) const {
  if (R.End > PageCount * PageSize)
    return false;
  bool MayBeReadOnly = false;
  for (uint64_t Number : getPageNumbers(R)) {
    const Page &P = Pages.as<Page>()[Number];
    if (!P.IsMapped)
      return false;
    MayBeReadOnly |= P.HasReadOnly;
  }
  return Kind == Access::Load || !MayBeReadOnly ||
         none_of(ReadOnly, [&](Range Other) { return Other.overlaps(R); });
}

static const char *describe(Access Kind) {
  return Kind == Access::Load ? "load from" : "store to";
}

std::string Memory::describeForbidden(Access Kind, uint32_t Address) const {
  if (StackWindow.contains(Address))
    return formatv("stack overflow (see --stack-size): {0}", describe(Kind));
  const char *Place = "unmapped address";
  if (SRegWindow.contains(Address))
    Place = "the SReg stack at";
  else if (Program.isCode(alignDown(Address, 4)))
    Place = "code at";
  else if (allows(Access::Load, Range::ofSize(Address, 1)))
    Place = "read-only data at";
  else if (Address < NearWindow.Begin)
    Place = "a null pointer, at address";
  return formatv("{0} {1}", describe(Kind), Place);
}

Error Memory::check(Access Kind, uint32_t Address, uint32_t Size) const {
  if (Address % Size)
    return makeError("misaligned {0}-byte {1} {2}", Size, describe(Kind),
                     hex(Address));
  if (!allows(Kind, Range::ofSize(Address, Size)))
    return makeError("{0} {1}", describeForbidden(Kind, Address), hex(Address));
  return Error::success();
}

std::optional<uint32_t> Memory::moveBreak(int32_t Distance) {
  uint64_t Old = Break, New = Break + Distance;
  if (New < Heap.Begin || New > Heap.End)
    return std::nullopt;
  if (New > Old)
    setMapped({Old, New}, true);
  else
    setMapped({alignTo(New, PageSize), alignTo(Old, PageSize)}, false);
  Break = New;
  return Old;
}
