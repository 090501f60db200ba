//===- Folder.h - What --config=DIR/machine.cfg needs -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_MACHINE_FOLDER_H
#define R0_TOOLS_MACHINE_FOLDER_H

#include "Installation.h"
#include "r0/Description.h"

namespace r0::machine {

/// \p Libraries is a folder of the cache, or empty for the default ones.
llvm::Error writeFolder(const Installation &Tools, const Description &Machine,
                        llvm::StringRef Libraries, const std::string &Folder);

} // namespace r0::machine

#endif // R0_TOOLS_MACHINE_FOLDER_H
