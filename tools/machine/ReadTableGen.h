//===- ReadTableGen.h - From a .td file to a Description --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_MACHINE_READTABLEGEN_H
#define R0_TOOLS_MACHINE_READTABLEGEN_H

#include "r0/Description.h"

namespace r0::machine {

/// Reports the first error, with its place in the file, and exits.
Description readTableGen(llvm::StringRef Path,
                         std::vector<std::string> IncludeFolders);

} // namespace r0::machine

#endif // R0_TOOLS_MACHINE_READTABLEGEN_H
