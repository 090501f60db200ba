//===- RegAllocColoring.cpp - The colouring allocator ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// -regalloc=coloring: a graph-colouring register allocator for CPU targets. It
// minimises one cost, the instructions and memory accesses that allocation
// adds, weighted by how often they run.
//
// Machine/ turns the function into a Problem and, at the end, the answer into
// code. In between, Solver/ and Graph/ see no instruction, so a decision can be
// tried and undone cheaply. docs/allocator.md describes each phase.
//
// Requires live intervals and no PHIs. VirtRegRewriter must run next.
//
//     %0 = COPY $r1                   $r16 = COPY $r1
//     CALL f                  =>      CALL f
//     %1 = ADD %0, %0                 $r1 = ADD $r16, $r16
//     $r1 = COPY %1
//
//===----------------------------------------------------------------------===//

#include "r0/RegAllocColoring.h"
#include "Compatibility.h"
#include "Machine/Diagnostics.h"
#include "Machine/Dump.h"
#include "Machine/Frequencies.h"
#include "Machine/Hints.h"
#include "Machine/Loosen.h"
#include "Machine/Rewrite.h"
#include "Machine/SpareRegisters.h"
#include "r0/AllocationChecker.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/CodeGen/RegAllocRegistry.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::coloring;

static cl::bits<Improvement> Disabled(
    "coloring-disable", cl::Hidden, cl::CommaSeparated,
    cl::desc("Improvements that the colouring allocator leaves out"),
    cl::values(clEnumValN(Improvement::Fold, "fold", "Stack slots as operands"),
               clEnumValN(Improvement::Pressure, "pressure",
                          "Spilling by minimum cut before colouring"),
               clEnumValN(Improvement::Split, "split",
                          "Moving a value between registers"),
               clEnumValN(Improvement::Costs, "costs",
                          "Choosing colours by cost, not by first fit"),
               clEnumValN(Improvement::ExactSearch, "exact-search",
                          "No effect"),
               clEnumValN(Improvement::Recolor, "recolor",
                          "Local search after colouring"),
               clEnumValN(Improvement::CalleeSaved, "callee-saved",
                          "Giving up registers not worth saving"),
               clEnumValN(Improvement::ShrinkWrap, "shrink-wrap",
                          "Keeping early exits free of the frame"),
               clEnumValN(Improvement::Odds, "odds",
                          "Revising LLVM's guesses about branches"),
               clEnumValN(Improvement::Graph, "graph",
                          "Coalescing, and the order that simplify finds"),
               clEnumValN(Improvement::Shorten, "shorten",
                          "Renaming registers for shorter encodings"),
               clEnumValN(Improvement::All, "all",
                          "All but the graph: the textbook algorithm")));

static cl::opt<bool> AsDefault(
    "coloring-as-default",
    cl::desc("Use the colouring allocator without -regalloc, so that x86 still "
             "configures its AMX tiles"),
    cl::callback([](const bool &IsOn) {
      RegisterRegAlloc::setDefault(IsOn ? createColoringRegisterAllocator
                                        : nullptr);
    }));

namespace {

class RegAllocColoring : public MachineFunctionPass {
public:
  static char ID;
  RegAllocColoring() : MachineFunctionPass(ID) {}

  StringRef getPassName() const override {
    return "Coloring Register Allocator";
  }
  MachineFunctionProperties getRequiredProperties() const override {
    return MachineFunctionProperties().set(
        MachineFunctionProperties::Property::NoPHIs);
  }
  MachineFunctionProperties getClearedProperties() const override {
    return MachineFunctionProperties().set(
        MachineFunctionProperties::Property::IsSSA);
  }
  void getAnalysisUsage(AnalysisUsage &AU) const override;
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  Outcome allocate(Analyses &Function, Round Attempt, Loosener &Operands);

  template <typename... Passes> static void useAndKeep(AnalysisUsage &AU) {
    (AU.addRequired<Passes>().template addPreserved<Passes>(), ...);
  }

  RegisterClassInfo RCI;
  /// Found once, since all of a target's subtargets have the same instructions.
  std::optional<bool> HasShortForms;
  OperandFolder::Refusals RefusedFolds;
};

} // namespace

char RegAllocColoring::ID = 0;

static RegisterPass<RegAllocColoring>
    Registration("regalloc-coloring", "Coloring Register Allocator");
static RegisterRegAlloc Choice("coloring", "graph-colouring register allocator",
                               createColoringRegisterAllocator);

FunctionPass *llvm::createColoringRegisterAllocator() {
  return new RegAllocColoring();
}

void RegAllocColoring::getAnalysisUsage(AnalysisUsage &AU) const {
  AU.setPreservesCFG();
  useAndKeep<MachineBlockFrequencyInfoWrapperPass, LiveIntervalsWrapperPass,
             SlotIndexesWrapperPass, compat::DebugVariablesPass,
             compat::StacksPass, MachineDominatorTreeWrapperPass,
             MachineLoopInfoWrapperPass, compat::MapPass>(AU);
  AU.addRequired<MachineOptimizationRemarkEmitterPass>();
  AU.addRequired<TargetPassConfig>();
  MachineFunctionPass::getAnalysisUsage(AU);
}

/// Makes room for the instructions that have no solution as they stand.
static Outcome overcome(const MachineModel &M, const Obstacles &Stuck,
                        Loosener &Operands) {
  if (M.Attempt == Round::Hopeful)
    return Outcome::Again;
  bool Changed = false;
  for (unsigned Instr :
       SetVector<unsigned>(Stuck.Instrs.begin(), Stuck.Instrs.end()))
    Changed |= Operands.loosen(*M.Slots.Instrs[Instr]);
  if (Changed)
    return Outcome::Again;
  reportObstacles(M, Stuck);
  return Outcome::Failed;
}

static void findSettled(Analyses &Function) {
  Function.VRM.grow();
  for (unsigned I = 0; I != Function.MRI.getNumVirtRegs(); ++I)
    if (Register Reg = Register::index2VirtReg(I); Function.VRM.hasPhys(Reg))
      Function.Settled.emplace_back(Reg, Function.VRM.getPhys(Reg));
}

Outcome RegAllocColoring::allocate(Analyses &Function, Round Attempt,
                                   Loosener &Operands) {
  MachineModel M(Function, Improvements(Disabled.getBits()), Attempt);
  weighBlocks(M);
  measurePressure(M);
  planFrame(M);
  describeValues(M);
  banishHopeless(M);
  buildSpans(M);
  shareWithFixedParts(M);
  pairCopies(M);
  askForHints(M);
  findUndefinedInputs(M);

  OperandFolder Folds(M, RefusedFolds);
  auto PriceFold = [&](SpanId S) { return Folds.price(S); };
  auto AfterPhase = [&](StringRef Phase, const Assignment &A) {
    dumpSpans(M, Phase, A);
  };
  auto OnGraph = [&](const auto &...Graph) { dumpInterference(M, Graph...); };
  Solution Chosen =
      solve(M.P, PriceFold, M.Enabled,
            isDumped(M) ? Observers{AfterPhase, OnGraph} : Observers());
  if (!Chosen.Inconsistency && useSpareRegisters(M, Chosen, Function))
    return Outcome::Relieved;
  if (!Chosen.Stuck.empty())
    return overcome(M, Chosen.Stuck, Operands);
  if (Chosen.Inconsistency) {
    reportError(M, Twine("the colouring allocator went wrong: ") +
                       Chosen.Inconsistency);
    return Outcome::Failed;
  }

  dumpControlFlow(M, Chosen);
  dumpProblem(M, Chosen, PriceFold);
  remarkOnSpills(M, Chosen, Folds,
                 getAnalysis<MachineOptimizationRemarkEmitterPass>().getORE());
  return rewrite(M, Chosen, Folds);
}

bool RegAllocColoring::runOnMachineFunction(MachineFunction &MF) {
  // LLVM makes this test itself, and as fatally, only of -regalloc.
  if (AsDefault && !getAnalysis<TargetPassConfig>().getOptimizeRegAlloc())
    report_fatal_error("-coloring-as-default needs -optimize-regalloc at -O0",
                       /*gen_crash_diag=*/false);
  MF.getRegInfo().freezeReservedRegs();
  std::optional<AllocationChecker> Checker;
  if (shouldCheckAllocation())
    Checker.emplace(MF);
  RCI.runOnMachineFunction(MF);
  Analyses Function{
      MF,
      MF.getRegInfo(),
      *MF.getSubtarget().getInstrInfo(),
      *MF.getSubtarget().getRegisterInfo(),
      RCI,
      getAnalysis<LiveIntervalsWrapperPass>().getLIS(),
      compat::result(getAnalysis<compat::StacksPass>()),
      compat::result(getAnalysis<compat::DebugVariablesPass>()),
      compat::result(getAnalysis<compat::MapPass>()),
      getAnalysis<MachineBlockFrequencyInfoWrapperPass>().getMBFI(),
      getAnalysis<MachineDominatorTreeWrapperPass>().getDomTree(),
      getAnalysis<MachineLoopInfoWrapperPass>().getLI()};

  std::vector<double> Runs =
      estimateFrequencies(Function, Improvements(Disabled.getBits()));
  Function.Runs = Runs;
  if (!HasShortForms)
    HasShortForms = hasShortForms(Function.TII);
  Function.HasShortForms = *HasShortForms;
  findSettled(Function);
  pinTailCalls(Function);
  // One round is enough, unless a target's spill code needs registers itself or
  // an instruction has no solution as it stands.
  Loosener Operands(Function);
  RefusedFolds.clear();
  Outcome Result =
      refuseUnsupported(Function) ? Outcome::Failed : Outcome::Again;
  for (unsigned I = 0; Result == Outcome::Again && I != weights::MaxRounds;
       ++I) {
    do {
      Function.forgetAllocation();
      Result =
          allocate(Function, I ? Round::Careful : Round::Hopeful, Operands);
    } while (Result == Outcome::Relieved);
  }
  if (Result == Outcome::Again)
    reportError(Function, "gave up allocating: the target's spill code keeps "
                          "needing more registers");
  if (Result != Outcome::Done)
    mapArbitrarily(Function);
  if (Checker)
    Checker->check(&Function.VRM);
  compat::retireUndefinedInputs(MF);
  return true;
}
