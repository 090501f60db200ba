//===- Libraries.h - The libraries for a machine ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_MACHINE_LIBRARIES_H
#define R0_TOOLS_MACHINE_LIBRARIES_H

#include "Installation.h"
#include "r0/Description.h"

namespace r0::machine {

/// Assembles \p Source for the machine that is stored in \p MachineFile.
llvm::Error assemble(const Installation &Tools, llvm::StringRef MachineFile,
                     llvm::StringRef Source, llvm::StringRef Object);

/// The folder in the cache that has the libraries which differ from the default
/// ones, or an empty string if none does. They follow what \p Machine leaves
/// out and the operations that ask for it, or all of it if \p IsTuned.
llvm::Expected<std::string> findLibraries(const Installation &Tools,
                                          Description Machine, bool IsTuned);

} // namespace r0::machine

#endif // R0_TOOLS_MACHINE_LIBRARIES_H
