//===- Suggest.h - r0-machine suggest ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_MACHINE_SUGGEST_SUGGEST_H
#define R0_TOOLS_MACHINE_SUGGEST_SUGGEST_H

#include "Installation.h"

namespace r0::machine {

/// \p Words are those of r0-sim.
llvm::Error suggest(const Installation &Tools,
                    llvm::ArrayRef<const char *> Words);

} // namespace r0::machine

#endif // R0_TOOLS_MACHINE_SUGGEST_SUGGEST_H
