//===- AllocationChecker.cpp - Prove an allocation right ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "r0/AllocationChecker.h"
#include "Translator.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::coloring;

static cl::opt<bool> Verify(
    "coloring-verify",
    cl::desc("Prove that register allocation keeps the value of every use"));

bool coloring::shouldCheckAllocation() { return Verify; }

static std::string describe(const Fault &F, const MachineFunction &MF) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "wrong register allocation in " << printMBBReference(*F.Block) << ": '";
  if (F.At.After)
    F.At.After->print(OS, /*IsStandalone=*/false, /*SkipOpers=*/false,
                      /*SkipDebugLoc=*/true, /*AddNewLine=*/false);
  else
    OS << MF.getSubtarget().getInstrInfo()->getName(
        F.At.Before->Copy->getOpcode());
  OS << "' ";

  Printable Reg = printReg(F.Reg, MF.getSubtarget().getRegisterInfo());
  switch (F.What) {
  case Fault::WrongValue:
    OS << "does not read the value of " << Reg;
    break;
  case Fault::StrayInput:
    OS << "reads a value that the original does not";
    break;
  case Fault::Removed:
    OS << "has effects, but was removed or moved";
    break;
  case Fault::Unexplained:
    OS << "is no copy, spill, reload or rematerialisation";
    break;
  case Fault::Altered:
    OS << "was changed in more than its registers";
    break;
  case Fault::AfterBranch:
    OS << "comes after a branch";
    break;
  case Fault::BrokenTie:
    OS << "does not write " << Reg << " over the input that it is tied to";
    break;
  case Fault::EarlyClobber:
    OS << "overwrites " << Reg << " before reading it";
    break;
  case Fault::SharedResult:
    OS << "writes " << Reg << " and another result to one register";
    break;
  case Fault::WrongClass:
    OS << "cannot take " << Reg << " as that operand";
    break;
  case Fault::ReservedRegister:
    OS << "has no allocatable register for " << Reg;
    break;
  }
  return Text;
}

AllocationChecker::AllocationChecker(MachineFunction &MF)
    : MF(MF), Before(std::make_unique<Snapshot>(MF)) {}

AllocationChecker::~AllocationChecker() = default;

void AllocationChecker::check(const VirtRegMap *VRM) {
  std::optional<Fault> Found = findFault(MF, *Before, VRM);
  const Function &F = MF.getFunction();
  // An allocator that has run out of registers says so, and assigns anything.
  if (!Found || F.getContext().getDiagHandlerPtr()->HasErrors)
    return;
  const MachineInstr &At =
      Found->At.After ? *Found->At.After : *Found->At.Before->Copy;
  F.getContext().diagnose(
      DiagnosticInfoUnsupported(F, describe(*Found, MF), At.getDebugLoc()));
}

namespace {

/// Carries the checker across passes that preserve no analysis.
struct PendingCheck : ImmutablePass {
  static inline char ID;
  PendingCheck() : ImmutablePass(ID) {}

  std::optional<AllocationChecker> Checker;
};

template <bool IsAfterAllocation> struct CheckerPass : MachineFunctionPass {
  static inline char ID;
  CheckerPass() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<PendingCheck>();
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    std::optional<AllocationChecker> &Checker =
        getAnalysis<PendingCheck>().Checker;
    if (!IsAfterAllocation) {
      Checker.emplace(MF);
    } else if (Checker) {
      Checker->check();
      Checker.reset();
    } else {
      MF.getFunction().getContext().emitError(
          "coloring-verify-check needs coloring-verify-record before it");
    }
    return false;
  }
};

using RecordPass = CheckerPass<false>;
using CheckPass = CheckerPass<true>;

} // namespace

static RegisterPass<PendingCheck> RegisterPending("coloring-verify-state",
                                                  "Coloring Verifier State",
                                                  /*CFGOnly=*/false,
                                                  /*is_analysis=*/true);
static RegisterPass<RecordPass> RegisterRecord("coloring-verify-record",
                                               "Coloring Verifier: Record");
static RegisterPass<CheckPass> RegisterCheck("coloring-verify-check",
                                             "Coloring Verifier: Check");

FunctionPass *coloring::createAllocationRecordPass() { return new RecordPass; }
FunctionPass *coloring::createAllocationCheckPass() { return new CheckPass; }
