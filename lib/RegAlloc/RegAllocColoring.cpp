//===- RegAllocColoring.cpp - The colouring allocator ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// -regalloc=coloring: a graph-colouring register allocator for any target. It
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
#include "Machine/Diagnostics.h"
#include "Machine/GraphDump.h"
#include "Machine/Rewrite.h"
#include "Solver/Phases.h"
#include "Solver/Router.h"
#include "r0/AllocationChecker.h"
#include "llvm/CodeGen/LiveDebugVariables.h"
#include "llvm/CodeGen/LiveStacks.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/CodeGen/RegAllocRegistry.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"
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
                          "Backtracking on small cores"),
               clEnumValN(Improvement::Recolor, "recolor",
                          "Local search after colouring"),
               clEnumValN(Improvement::CalleeSaved, "callee-saved",
                          "Giving up registers not worth saving"),
               clEnumValN(Improvement::ShrinkWrap, "shrink-wrap",
                          "Keeping early exits free of the frame"),
               clEnumValN(Improvement::All, "all",
                          "All of them: the textbook algorithm")));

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
  enum class Outcome { Done, Again, Failed };
  Outcome allocate(const Analyses &Function, bool FirstRound);

  template <typename... Passes> static void useAndKeep(AnalysisUsage &AU) {
    (AU.addRequired<Passes>().template addPreserved<Passes>(), ...);
  }

  RegisterClassInfo RCI;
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
             SlotIndexesWrapperPass, LiveDebugVariables, LiveStacks,
             MachineDominatorTreeWrapperPass, MachineLoopInfoWrapperPass,
             VirtRegMap>(AU);
  AU.addRequired<MachineOptimizationRemarkEmitterPass>();
  MachineFunctionPass::getAnalysisUsage(AU);
}

RegAllocColoring::Outcome RegAllocColoring::allocate(const Analyses &Function,
                                                     bool FirstRound) {
  Improvements Enabled(Disabled.getBits());
  MachineModel M(Function, Enabled);
  weighBlocks(M);
  measurePressure(M);
  planFrame(M, /*MayShrink=*/FirstRound);
  buildSpans(M);
  Folder Folds(M, /*TrustOpcodes=*/FirstRound);
  M.P.FoldCost = [&](SpanId S) { return Folds.price(S); };

  Assignment A(M.P);
  Router R(A, Enabled);
  if (Enabled.has(Improvement::Pressure))
    relievePressure(A);
  colorSpans(A, Enabled,
             [&](const auto &...Graph) { dumpInterference(M, Graph...); });
  if (SpanId Stuck = repair(A, R); Stuck != NoSpan) {
    if (M.Frameless.any())
      return Outcome::Again;
    reportOutOfRegisters(M, M.Slots.Instrs[M.P.Spans[Stuck].instr()]);
    return Outcome::Failed;
  }
  if (Enabled.has(Improvement::CalleeSaved))
    releaseCalleeSaved(A, R);
  if (Enabled.has(Improvement::Recolor))
    recolor(A, R);

  dumpControlFlow(M, A);
  std::vector<Move> Moves = planMoves(A);
  remarkOnSpills(M, A, Moves,
                 getAnalysis<MachineOptimizationRemarkEmitterPass>().getORE());
  return rewrite(M, A, Moves, Folds) ? Outcome::Done : Outcome::Again;
}

bool RegAllocColoring::runOnMachineFunction(MachineFunction &MF) {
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
      getAnalysis<LiveStacks>(),
      getAnalysis<LiveDebugVariables>(),
      getAnalysis<VirtRegMap>(),
      getAnalysis<MachineBlockFrequencyInfoWrapperPass>().getMBFI(),
      getAnalysis<MachineDominatorTreeWrapperPass>().getDomTree(),
      getAnalysis<MachineLoopInfoWrapperPass>().getLI()};

  // One round is enough, unless a target's spill code needs registers itself or
  // an instruction cannot do without the frame.
  constexpr unsigned MaxRounds = 8;
  Outcome Result =
      refuseUnsupported(Function) ? Outcome::Failed : Outcome::Again;
  for (unsigned Round = 0; Result == Outcome::Again && Round != MaxRounds;
       ++Round) {
    Function.VRM.clearAllVirt();
    Result = allocate(Function, Round == 0);
  }
  if (Result == Outcome::Again)
    reportOutOfRegisters(Function, nullptr);
  if (Result != Outcome::Done)
    mapArbitrarily(Function);
  if (Checker)
    Checker->check(&Function.VRM);
  return true;
}
