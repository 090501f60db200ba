//===- Frequencies.cpp - How often each block runs ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without a profile, LLVM's branch probabilities are guesses that are too sure
// of themselves: every loop repeats 32 times, and a call behind a comparison
// runs half the time. Costs are linear in frequencies, so what allocation needs
// is the mean over all the programs that look like this one. This file revises
// each guess towards that mean, by a few clues with weights that were fitted to
// real runs, and then finds the frequencies as Wu and Larus do.
//
// Profiles, __builtin_expect and paths that never return are left as they are.
//
//===----------------------------------------------------------------------===//

#include "Machine/Frequencies.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/GlobalVariable.h"
#include <cmath>

using namespace llvm;
using namespace llvm::coloring;

namespace {

/// By block number.
struct BlockFacts {
  unsigned Position = 0, FirstEdge = 0;
  bool Calls = false, PassesText = false;
  /// These three are of all the blocks that it dominates.
  bool LeadsToCall = false, LeadsToLoop = false;
  unsigned Instrs = 0;
};

class Estimator {
public:
  explicit Estimator(const Analyses &F);

  /// The probability of each edge, in the order of blocks and successors.
  std::vector<double> llvmOdds() const;
  void revise(MutableArrayRef<double> Odds) const;
  std::vector<double> frequencies(ArrayRef<double> Odds) const;
  bool isIrreducible() const;

private:
  using Blocks = ArrayRef<MachineBasicBlock *>;

  double score(const MachineBasicBlock &From, const MachineBasicBlock &To,
               const MachineLoop *Exited, double Guess) const;
  double flow(Blocks Region, ArrayRef<double> Odds, ArrayRef<double> Trips,
              MutableArrayRef<double> Runs) const;
  const BlockFacts &of(const MachineBasicBlock *MBB) const {
    return Facts[MBB->getNumber()];
  }

  const Analyses &F;
  /// Reverse postorder.
  SmallVector<MachineBasicBlock *, 32> Order;
  std::vector<BlockFacts> Facts;
};

} // namespace

static bool isText(const MachineOperand &MO) {
  const auto *Data =
      MO.isGlobal() ? dyn_cast<GlobalVariable>(MO.getGlobal()) : nullptr;
  if (!Data || !Data->hasPrivateLinkage() || !Data->isConstant())
    return false;
  const auto *Bytes = dyn_cast<ConstantDataArray>(Data->getInitializer());
  return Bytes && Bytes->isString();
}

/// A call that stands for an operation, such as soft float's, is no clue.
static bool isProgramCall(const MachineInstr &MI) {
  return MI.isCall() && none_of(MI.explicit_operands(),
                                std::mem_fn(&MachineOperand::isSymbol));
}

Estimator::Estimator(const Analyses &F)
    : F(F), Order(post_order(&F.MF)), Facts(F.MF.getNumBlockIDs()) {
  for (MachineBasicBlock *MBB : Order) {
    BlockFacts &Own = Facts[MBB->getNumber()];
    for (const MachineInstr &MI : *MBB) {
      Own.Instrs += !MI.isDebugOrPseudoInstr();
      Own.Calls |= isProgramCall(MI);
    }
    Own.PassesText =
        Own.Calls && any_of(*MBB, [](const MachineInstr &MI) {
          return !MI.isDebugInstr() && any_of(MI.operands(), isText);
        });
    Own.LeadsToCall |= Own.Calls;
    Own.LeadsToLoop |= F.Loops.isLoopHeader(MBB);
    if (const MachineDomTreeNode *Parent =
            F.Dominators.getNode(MBB)->getIDom()) {
      BlockFacts &Above = Facts[Parent->getBlock()->getNumber()];
      Above.Instrs += Own.Instrs;
      Above.LeadsToCall |= Own.LeadsToCall;
      Above.LeadsToLoop |= Own.LeadsToLoop;
    }
  }
  std::reverse(Order.begin(), Order.end());
  unsigned NumEdges = 0;
  for (auto [Position, MBB] : enumerate(Order)) {
    Facts[MBB->getNumber()].Position = Position;
    Facts[MBB->getNumber()].FirstEdge = NumEdges;
    NumEdges += MBB->succ_size();
  }
}

std::vector<double> Estimator::llvmOdds() const {
  std::vector<double> Odds;
  Odds.reserve(2 * Order.size());
  for (const MachineBasicBlock *MBB : Order)
    for (auto Next = MBB->succ_begin(); Next != MBB->succ_end(); ++Next)
      Odds.push_back(double(MBB->getSuccProbability(Next).getNumerator()) /
                     BranchProbability::getDenominator());
  return Odds;
}

/// Too low a guess at a tight loop's turns can cost without bound, and too high
/// a one costs a few saves. So a second exit is not taken to halve them.
static double exitClue(const MachineLoop &Loop) {
  if (Loop.getNumBlocks() > weights::TightLoop)
    return weights::ExitClue;
  return weights::ExitClue -
         std::log(count_if(Loop.blocks(), [&](const MachineBasicBlock *MBB) {
           return Loop.isLoopExiting(MBB);
         }));
}

/// The logarithm of an edge's odds against its siblings. \p Exited is the loop
/// that one of them leaves, if any.
double Estimator::score(const MachineBasicBlock &From,
                        const MachineBasicBlock &To, const MachineLoop *Exited,
                        double Guess) const {
  bool IsSwitch = From.succ_size() > 2, IsOwn = To.pred_size() == 1;
  const BlockFacts &Target = of(&To);
  double Score = IsOwn && Target.PassesText ? weights::TextClue : 0;
  if (Exited)
    return Score + std::log(Guess) * (IsSwitch ? 1 : weights::TrustInExit) +
           (Exited->contains(&To) ? 0 : exitClue(*Exited));
  Score += std::log(Guess) * (IsSwitch ? 1 : weights::TrustInBranch);
  if (!IsOwn)
    return Score;
  return Score + Target.Calls * weights::CallClue +
         (Target.LeadsToCall && !Target.LeadsToLoop) * weights::LaterCallClue +
         std::log1p(Target.Instrs) * weights::SizeClue;
}

static bool hasKnownOdds(const MachineBasicBlock &MBB) {
  const BasicBlock *Source = MBB.getBasicBlock();
  return Source && Source->getTerminator() &&
         Source->getTerminator()->hasMetadata(LLVMContext::MD_prof);
}

void Estimator::revise(MutableArrayRef<double> Odds) const {
  for (const MachineBasicBlock *MBB : Order) {
    if (MBB->succ_size() < 2 || hasKnownOdds(*MBB))
      continue;
    MutableArrayRef<double> Own =
        Odds.slice(of(MBB).FirstEdge, MBB->succ_size());
    const MachineLoop *Exited = F.Loops.getLoopFor(MBB);
    if (Exited && !Exited->isLoopExiting(MBB))
      Exited = nullptr;
    double Sum = 0;
    for (auto [Next, Chance] : zip_equal(MBB->successors(), Own)) {
      if (Chance * Own.size() > weights::NeverTaken)
        Chance = std::exp(score(*MBB, *Next, Exited, Chance));
      Sum += Chance;
    }
    for (double &Chance : Own)
      Chance = Sum ? Chance / Sum : 0;
  }
}

/// Fills in how often the blocks of \p Region run for each entry into the
/// first, and returns how much of that comes back to it.
double Estimator::flow(Blocks Region, ArrayRef<double> Odds,
                       ArrayRef<double> Trips,
                       MutableArrayRef<double> Runs) const {
  for (const MachineBasicBlock *MBB : Region)
    Runs[MBB->getNumber()] = MBB == Region.front();
  double Back = 0;
  for (const MachineBasicBlock *MBB : Region) {
    double Here = Runs[MBB->getNumber()] *= Trips[MBB->getNumber()];
    for (auto [Next, Chance] :
         zip(MBB->successors(), Odds.drop_front(of(MBB).FirstEdge))) {
      if (Next == Region.front())
        Back += Here * Chance;
      else if (of(Next).Position > of(MBB).Position)
        Runs[Next->getNumber()] += Here * Chance;
    }
  }
  return Back;
}

std::vector<double> Estimator::frequencies(ArrayRef<double> Odds) const {
  std::vector<double> Runs(Facts.size()), Trips(Facts.size(), 1);
  SmallVector<MachineBasicBlock *, 32> Body;
  SmallVector<MachineLoop *, 4> OuterFirst = F.Loops.getLoopsInPreorder();
  for (const MachineLoop *Loop : reverse(OuterFirst)) {
    Body.assign(Loop->block_begin(), Loop->block_end());
    sort(Body, [&](const MachineBasicBlock *X, const MachineBasicBlock *Y) {
      return of(X).Position < of(Y).Position;
    });
    double Leaves = 1 - flow(Body, Odds, Trips, Runs);
    Trips[Loop->getHeader()->getNumber()] =
        1 / std::max(Leaves, 1 / weights::MaxTrips);
  }
  flow(Order, Odds, Trips, Runs);
  return Runs;
}

bool Estimator::isIrreducible() const {
  return any_of(Order, [&](const MachineBasicBlock *MBB) {
    return any_of(MBB->successors(), [&](const MachineBasicBlock *Next) {
      return of(Next).Position <= of(MBB).Position &&
             !F.Dominators.dominates(Next, MBB);
    });
  });
}

std::vector<double> coloring::estimateFrequencies(const Analyses &F,
                                                  Improvements Enabled) {
  std::vector<double> Runs(F.MF.getNumBlockIDs());
  for (const MachineBasicBlock &MBB : F.MF)
    Runs[MBB.getNumber()] =
        F.Frequencies.getBlockFreqRelativeToEntryBlock(&MBB);
  if (F.MF.size() == 1 || F.MF.getFunction().hasProfileData() ||
      !Enabled.has(Improvement::Odds))
    return Runs;

  Estimator Function(F);
  std::vector<double> Guesses = Function.llvmOdds(), Odds = Guesses;
  Function.revise(Odds);
  std::vector<double> Revised = Function.frequencies(Odds);
  // What flows round a cycle with two entries is lost here. LLVM counts it, so
  // its figures are scaled by the difference that the revision makes.
  if (Function.isIrreducible())
    for (auto [Known, Old, New] :
         zip_equal(Runs, Function.frequencies(Guesses), Revised))
      New = Old ? Known * New / Old : Known;
  for (double &Count : Revised)
    Count = std::isfinite(Count) ? std::min(Count, weights::MaxRuns)
                                 : weights::MaxRuns;
  return Revised;
}
