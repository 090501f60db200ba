//===- R0RefuseUnsupported.cpp - Report what R0 cannot compile ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM has no lowering of its own for some intrinsics. Without one from the
// target it crashes or, worse, drops the call. This pass reports the first in
// each function, and empties the function so that code generation can go on.
//
//   call void @llvm.eh.return.i32(...)    =>    unreachable
//
//===----------------------------------------------------------------------===//

#include "R0.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace {

class R0RefuseUnsupported final : public FunctionPass {
public:
  static inline char ID;

  R0RefuseUnsupported() : FunctionPass(ID) {}
  bool runOnFunction(Function &F) override;
};

} // namespace

static bool isUnsupported(Intrinsic::ID Id) {
  switch (Id) {
  case Intrinsic::addressofreturnaddress:
  case Intrinsic::adjust_trampoline:
  case Intrinsic::eh_return_i32:
  case Intrinsic::eh_return_i64:
  case Intrinsic::experimental_gc_statepoint:
  case Intrinsic::experimental_patchpoint:
  case Intrinsic::experimental_patchpoint_void:
  case Intrinsic::experimental_stackmap:
  case Intrinsic::init_trampoline:
  case Intrinsic::set_rounding:
  case Intrinsic::sponentry:
  case Intrinsic::thread_pointer:
    return true;
  default:
    return Function::isTargetIntrinsic(Id);
  }
}

static bool refuse(Function &F, const Twine &What,
                   const DiagnosticLocation &Where) {
  F.getContext().diagnose(
      DiagnosticInfoUnsupported(F, "R0 does not support " + What, Where));
  F.removeFnAttr("split-stack");
  changeToUnreachable(&F.getEntryBlock().front());
  removeUnreachableBlocks(F);
  return true;
}

bool R0RefuseUnsupported::runOnFunction(Function &F) {
  if (F.hasFnAttribute("split-stack"))
    return refuse(F, "split stacks", F.getSubprogram());
  for (Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<CallBase>(&I);
    if (!Call)
      continue;
    if (isUnsupported(Call->getIntrinsicID()))
      return refuse(F, Call->getCalledFunction()->getName(), I.getDebugLoc());
    if (Call->getOperandBundle(LLVMContext::OB_deopt))
      return refuse(F, "deoptimisation", I.getDebugLoc());
  }
  return false;
}

INITIALIZE_PASS(R0RefuseUnsupported, "r0-refuse-unsupported",
                "R0 check for unsupported features", false, false)

FunctionPass *llvm::createR0RefuseUnsupportedPass() {
  return new R0RefuseUnsupported();
}
