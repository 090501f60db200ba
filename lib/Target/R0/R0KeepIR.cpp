//===- R0KeepIR.cpp - Saves the module before code is made ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The libraries are compiled with this. r0-machine can then make their code
// again for another machine, with no sources and no optimiser.
//
//===----------------------------------------------------------------------===//

#include "R0.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace {

class R0KeepIR final : public ModulePass {
public:
  static inline char ID;

  explicit R0KeepIR(StringRef Path) : ModulePass(ID), Path(Path) {}
  StringRef getPassName() const override { return "R0 keep IR"; }

  bool runOnModule(Module &M) override {
    if (Error E = writeToOutput(Path, [&](raw_ostream &OS) {
          WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
          return Error::success();
        }))
      M.getContext().emitError(toString(std::move(E)));
    return false;
  }

private:
  StringRef Path;
};

} // namespace

ModulePass *llvm::createR0KeepIRPass(StringRef Path) {
  return new R0KeepIR(Path);
}
