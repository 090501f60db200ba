//===- R0TargetMachine.h - The R0 code generator ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0TARGETMACHINE_H
#define R0_LIB_TARGET_R0_R0TARGETMACHINE_H

#include "R0Subtarget.h"
#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm {

class R0TargetMachine final : public LLVMTargetMachine {
public:
  R0TargetMachine(const Target &T, const Triple &TT, StringRef CPU,
                  StringRef Features, const TargetOptions &Options,
                  std::optional<Reloc::Model>, std::optional<CodeModel::Model>,
                  CodeGenOptLevel Level, bool IsJIT);

  const R0Subtarget *getSubtargetImpl(const Function &) const override {
    return &Subtarget;
  }
  TargetLoweringObjectFile *getObjFileLowering() const override {
    return ObjectFile.get();
  }
  /// There is one memory, whatever a pointer's address space.
  bool isNoopAddrSpaceCast(unsigned, unsigned) const override { return true; }

  TargetPassConfig *createPassConfig(PassManagerBase &PM) override;
  void registerPassBuilderCallbacks(PassBuilder &Builder) override;
  TargetTransformInfo getTargetTransformInfo(const Function &F) const override;
  MachineFunctionInfo *
  createMachineFunctionInfo(BumpPtrAllocator &Allocator, const Function &F,
                            const TargetSubtargetInfo *STI) const override;

private:
  std::unique_ptr<TargetLoweringObjectFileELF> ObjectFile;
  R0Subtarget Subtarget;
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0TARGETMACHINE_H
