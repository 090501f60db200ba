//===- ValueFlow.cpp - Which places hold which values ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ValueFlow.h"
#include "Compatibility.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring::flow;

namespace {

using NameSet = llvm::coloring::compat::SparseNumbers;

/// Stands for every cell, in the one fact that an undefined name has.
constexpr Cell Anywhere = ~0U;

/// Sorted.
using FactList = std::vector<Fact>;

/// Walks a block backwards, and keeps the names that may yet be read.
struct LiveNames {
  const std::vector<std::vector<Name>> &LiveIn;
  NameSet Live;

  void read(ArrayRef<Name> Read) {
    for (Name N : Read)
      Live.insert(N);
  }
  void read(const Facts &Tested) {
    for (Name N : make_first_range(Tested))
      Live.insert(N);
  }
  void write(ArrayRef<Name> Written) {
    for (Name N : Written)
      Live.erase(N);
  }

  void operator()(const Define &S) { write(S.To); }
  void operator()(const Undefine &S) { write(S.To); }
  void operator()(const Assign &S) {
    write(S.To);
    read(S.From);
  }
  void operator()(const Recompute &S) { read(S.If); }
  void operator()(const Expect &S) {
    for (const Facts &Alternative : S.Alternatives)
      read(Alternative);
  }
  void operator()(const Branch &S) { read(LiveIn[S.Block]); }
  template <typename StepOnCells> void operator()(const StepOnCells &) {}
};

/// The facts at one point, indexed both ways.
class State {
public:
  explicit State(const Program &P) : CellsOf(P.NumNames), NamesIn(P.NumCells) {
    Known.setUniverse(P.NumNames);
  }

  void reset(const FactList &Facts) {
    for (Name N : Known)
      forget(N);
    Known.clear();
    for (Fact F : Facts)
      add(F);
  }

  bool holds(Fact F) const {
    return any_of(CellsOf[F.first],
                  [&](Cell C) { return C == F.second || C == Anywhere; });
  }

  bool holdsAll(const Facts &Tested) const {
    return all_of(Tested, [&](Fact F) { return holds(F); });
  }

  FactList factsAbout(ArrayRef<Name> Wanted) const {
    FactList Facts;
    for (Name N : Wanted)
      for (Cell C : CellsOf[N])
        Facts.emplace_back(N, C);
    sort(Facts);
    return Facts;
  }

  void operator()(const Define &S) {
    for (Name N : S.To)
      forget(N);
  }
  void operator()(const Undefine &S) {
    for (Name N : S.To) {
      forget(N);
      add({N, Anywhere});
    }
  }
  void operator()(const Assign &S) {
    Hold Copied;
    for (auto [To, From] : zip(S.To, S.From))
      for (Cell C : CellsOf[From])
        Copied.Gained.emplace_back(To, C);
    (*this)(Define{S.To});
    (*this)(Copied);
  }
  void operator()(const Clobber &S) {
    for (Cell C : S.To) {
      for (Name N : NamesIn[C])
        erase(CellsOf[N], C);
      NamesIn[C].clear();
    }
  }
  void operator()(const Move &S) {
    Hold Copied = copied(S.To, S.From);
    (*this)(Clobber{S.To});
    (*this)(Copied);
  }
  void operator()(const Hold &S) {
    for (Fact F : S.Gained)
      add(F);
  }
  void operator()(const Recompute &S) {
    if (holdsAll(S.If))
      (*this)(copied(S.To, S.From));
  }
  void operator()(const Expect &) {}
  void operator()(const Branch &) {}

private:
  void add(Fact F) {
    assert(F.second != Nowhere && "that cell stays empty");
    if (holds(F))
      return;
    auto [N, C] = F;
    Known.insert(N);
    CellsOf[N].push_back(C);
    if (C != Anywhere)
      NamesIn[C].push_back(N);
  }

  void forget(Name N) {
    for (Cell C : CellsOf[N])
      if (C != Anywhere)
        erase(NamesIn[C], N);
    CellsOf[N].clear();
  }

  Hold copied(ArrayRef<Cell> Destinations, ArrayRef<Cell> Sources) const {
    Hold Copied;
    for (auto [To, From] : zip(Destinations, Sources))
      for (Name N : NamesIn[From])
        Copied.Gained.emplace_back(N, To);
    return Copied;
  }

  std::vector<SmallVector<Cell, 2>> CellsOf;
  std::vector<SmallVector<Name, 2>> NamesIn;
  NameSet Known;
};

} // namespace

/// Finds the names that are worth carrying into each block. This only saves
/// time: a name wrongly left out would fail the check, not pass it.
static std::vector<std::vector<Name>> findLiveIns(const Program &P) {
  unsigned NumBlocks = P.Blocks.size();
  std::vector<SmallVector<unsigned, 2>> Predecessors(NumBlocks);
  for (auto [Block, Steps] : enumerate(P.Blocks))
    for (const Step &S : Steps)
      if (const auto *Edge = std::get_if<Branch>(&S))
        Predecessors[Edge->Block].push_back(Block);

  std::vector<std::vector<Name>> LiveIn(NumBlocks);
  LiveNames Walker{LiveIn, NameSet()};
  Walker.Live.setUniverse(P.NumNames);
  BitVector Pending(NumBlocks, true);
  while (Pending.any())
    for (unsigned Block = NumBlocks; Block--;) {
      if (!Pending.test(Block))
        continue;
      Pending.reset(Block);
      Walker.Live.clear();
      for (const Step &S : reverse(P.Blocks[Block]))
        std::visit(Walker, S);
      if (Walker.Live.size() == LiveIn[Block].size())
        continue;
      LiveIn[Block].assign(Walker.Live.begin(), Walker.Live.end());
      for (unsigned Predecessor : Predecessors[Block])
        Pending.set(Predecessor);
    }
  return LiveIn;
}

/// The facts that are true whichever of two paths was taken.
static FactList meet(const FactList &A, const FactList &B) {
  FactList Both;
  std::set_intersection(A.begin(), A.end(), B.begin(), B.end(),
                        std::back_inserter(Both));
  auto KeepIfUndefinedIn = [&](const FactList &Facts, const FactList &Other) {
    for (auto [N, C] : Facts)
      if (C != Anywhere && binary_search(Other, Fact(N, Anywhere)))
        Both.emplace_back(N, C);
  };
  KeepIfUndefinedIn(A, B);
  KeepIfUndefinedIn(B, A);
  sort(Both);
  return Both;
}

std::optional<unsigned> coloring::flow::findUnmetExpectation(const Program &P) {
  std::vector<std::vector<Name>> LiveIn = findLiveIns(P);
  std::vector<std::optional<FactList>> OnEntry(P.Blocks.size());
  BitVector Pending(P.Blocks.size());
  State Now(P);

  auto Enter = [&](unsigned Block) {
    FactList Facts = Now.factsAbout(LiveIn[Block]);
    if (OnEntry[Block])
      Facts = meet(*OnEntry[Block], Facts);
    if (OnEntry[Block] != Facts) {
      OnEntry[Block] = std::move(Facts);
      Pending.set(Block);
    }
  };
  Now(Undefine{Names(ArrayRef(LiveIn.front()))});
  Enter(0);

  // Facts are only ever lost, so an expectation that fails once fails for good.
  while (Pending.any())
    for (unsigned Block : Pending.set_bits()) {
      Pending.reset(Block);
      Now.reset(*OnEntry[Block]);
      for (const Step &S : P.Blocks[Block]) {
        std::visit(Now, S);
        if (const auto *Edge = std::get_if<Branch>(&S))
          Enter(Edge->Block);
        if (const auto *E = std::get_if<Expect>(&S))
          if (none_of(E->Alternatives, [&](const Facts &Tested) {
                return Now.holdsAll(Tested);
              }))
            return E->ID;
      }
    }
  return std::nullopt;
}
