//===- R0MCAsmInfo.h - The assembly dialect ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_MCTARGETDESC_R0MCASMINFO_H
#define R0_LIB_TARGET_R0_MCTARGETDESC_R0MCASMINFO_H

#include "llvm/MC/MCAsmInfoELF.h"

namespace llvm {

class R0MCAsmInfo final : public MCAsmInfoELF {
public:
  R0MCAsmInfo() {
    CommentString = "#";
    Data16bitsDirective = "\t.half\t";
    Data32bitsDirective = "\t.word\t";
    Data64bitsDirective = "\t.dword\t";
    AlignmentIsInBytes = false;
    SupportsDebugInformation = true;
    ExceptionsType = ExceptionHandling::DwarfCFI;
  }
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_MCTARGETDESC_R0MCASMINFO_H
