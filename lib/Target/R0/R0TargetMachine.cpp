//===- R0TargetMachine.cpp - The R0 code generator ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0TargetMachine.h"
#include "MCTargetDesc/R0Machine.h"
#include "R0.h"
#include "R0MachineFunctionInfo.h"
#include "R0TargetObjectFile.h"
#include "R0TargetTransformInfo.h"
#include "SReg/R0SReg.h"
#include "TargetInfo/R0TargetInfo.h"
#include "r0/ABI.h"
#include "r0/AllocationChecker.h"
#include "r0/RegAllocColoring.h"
// A static clang or lld would otherwise lack the PBQP allocator.
#include "llvm/CodeGen/LinkAllCodegenComponents.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/RegAllocRegistry.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

static cl::opt<std::string>
    KeptIR("r0-keep-ir", cl::Hidden, cl::value_desc("file"),
           cl::desc("Write the optimised module here too, as bitcode"));

/// -march=r0 arrives with the host's triple.
static Triple getR0Triple(const Triple &TT) {
  requireR0Triple(TT);
  return TT.getArchName() == r0::ArchName ? TT : Triple(r0::DefaultTriple);
}

// Linking is static, and two instructions reach any address, so there is one
// relocation model and one code model.
R0TargetMachine::R0TargetMachine(const Target &T, const Triple &TT,
                                 StringRef CPU, StringRef Features,
                                 const TargetOptions &Options,
                                 std::optional<Reloc::Model>,
                                 std::optional<CodeModel::Model>,
                                 CodeGenOptLevel Level, bool)
    : LLVMTargetMachine(T, r0::DataLayoutString, getR0Triple(TT), CPU, Features,
                        Options, Reloc::Static, CodeModel::Small, Level),
      ObjectFile(std::make_unique<R0TargetObjectFile>()), Subtarget(*this) {
  this->Options.EmulatedTLS = false;
  // With CFI in every function, a trap has a backtrace even without -g.
  this->Options.ForceDwarfFrameSection = true;
  setCFIFixup(true);
  if (R0::getMachine().LoadLatency > 1)
    setColoringReloadDelay(R0::getMachine().LoadLatency - 1);
  initAsmInfo();
}

TargetTransformInfo
R0TargetMachine::getTargetTransformInfo(const Function &F) const {
  return TargetTransformInfo(R0TTIImpl(*this, F));
}

void R0TargetMachine::registerPassBuilderCallbacks(PassBuilder &Builder) {
  registerR0SRegTagging(Builder);
}

MachineFunctionInfo *R0TargetMachine::createMachineFunctionInfo(
    BumpPtrAllocator &Allocator, const Function &F,
    const TargetSubtargetInfo *STI) const {
  return MachineFunctionInfo::create<R0MachineFunctionInfo>(Allocator, F, STI);
}

namespace {

class R0PassConfig final : public TargetPassConfig {
public:
  R0PassConfig(LLVMTargetMachine &TM, PassManagerBase &PM)
      : TargetPassConfig(TM, PM) {
    substitutePass(&PostRASchedulerID, &PostMachineSchedulerID);
  }

  void addIRPasses() override {
    if (!KeptIR.empty())
      addPass(createR0KeepIRPass(KeptIR));
    addPass(createR0RefuseUnsupportedPass());
    addPass(createR0LowerAtomicsPass());
    addPass(createR0LowerSetjmpPass());
    TargetPassConfig::addIRPasses();
    addPass(createR0ExpandFloatPass());
  }

  bool addPreISel() override {
    addPass(createR0SRegMarkersPass());
    return false;
  }

  bool addInstSelector() override {
    addPass(createR0ISelDAG(getTM<R0TargetMachine>(), getOptLevel()));
    return false;
  }

  void addPreRegAlloc() override { addPass(createR0SRegFramePass()); }

  FunctionPass *createTargetRegisterAllocator(bool IsOptimized) override {
    return IsOptimized ? createColoringRegisterAllocator()
                       : createFastRegisterAllocator();
  }

  // The passes around the allocator follow -regalloc, and not the -O level.
  void addFastRegAlloc() override { addRegAlloc(/*IsOptimized=*/false); }
  void addOptimizedRegAlloc() override { addRegAlloc(/*IsOptimized=*/true); }

  // -coloring-verify surrounds any allocator, and the sharing of its slots.
  bool addRegAssignAndRewriteFast() override {
    addPass(createR0IsolateAsmTargetsPass());
    addIfVerifying(coloring::createAllocationRecordPass);
    bool Added = TargetPassConfig::addRegAssignAndRewriteFast();
    addIfVerifying(coloring::createAllocationCheckPass);
    return Added;
  }
  bool addRegAssignAndRewriteOptimized() override {
    addIfVerifying(coloring::createAllocationRecordPass);
    return TargetPassConfig::addRegAssignAndRewriteOptimized();
  }
  void addPostRewrite() override {
    addIfVerifying(coloring::createAllocationCheckPass);
  }

  void addPreEmitPass() override {
    if (getOptLevel() != CodeGenOptLevel::None)
      addPass(createR0BranchPeepholePass());
    addPass(&BranchRelaxationPassID);
  }

private:
  void addRegAlloc(bool IsOptimized);
  void addIfVerifying(FunctionPass *CreatePass()) {
    if (coloring::shouldCheckAllocation())
      addPass(CreatePass());
  }
};

} // namespace

void R0PassConfig::addRegAlloc(bool IsOptimized) {
  if (isCustomizedRegAlloc()) {
    // LLVM reveals the choice only once it has made an allocator.
    delete createRegAllocPass(IsOptimized);
    IsOptimized =
        RegisterRegAlloc::getDefault() !=
        RegisterRegAlloc::FunctionPassCtor(createFastRegisterAllocator);
  }
  if (IsOptimized)
    TargetPassConfig::addOptimizedRegAlloc();
  else
    TargetPassConfig::addFastRegAlloc();
}

TargetPassConfig *R0TargetMachine::createPassConfig(PassManagerBase &PM) {
  return new R0PassConfig(*this, PM);
}

void LLVMInitializeR0Target() {
  RegisterTargetMachine<R0TargetMachine> Registration(getTheR0Target());
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  initializeR0BranchPeepholePass(Registry);
  initializeR0ExpandFloatPass(Registry);
  initializeR0IsolateAsmTargetsPass(Registry);
  initializeR0LowerAtomicsPass(Registry);
  initializeR0LowerSetjmpPass(Registry);
  initializeR0RefuseUnsupportedPass(Registry);
  initializeR0DAGToDAGISelLegacyPass(Registry);
  initializeR0SRegMarkersPass(Registry);
  initializeR0SRegFramePass(Registry);
}
