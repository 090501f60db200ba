//===- R0TargetInfo.cpp - The R0 target's identity ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0TargetInfo.h"
#include "r0/ABI.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

Target &llvm::getTheR0Target() {
  static Target TheR0Target;
  return TheR0Target;
}

void llvm::requireR0Triple(const Triple &TT) {
  // -march=r0 leaves the host's architecture in the triple.
  bool IsChosenByName = TT.getArch() != Triple::UnknownArch;
  if ((IsChosenByName || TT.getArchName() == r0::ArchName) &&
      TT.isOSBinFormatELF())
    return;
  report_fatal_error("no target for the triple '" + Twine(TT.str()) +
                         "'; R0's is '" + r0::DefaultTriple + "'",
                     /*gen_crash_diag=*/false);
}

void LLVMInitializeR0TargetInfo() {
  TargetRegistry::RegisterTarget(
      getTheR0Target(), r0::ArchName, "R0", "R0", [](Triple::ArchType Arch) {
        // UnknownArch, unless LLVM has been patched to know the name.
        return Arch == Triple(r0::DefaultTriple).getArch();
      });
}
