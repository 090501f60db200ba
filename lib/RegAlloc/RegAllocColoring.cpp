//===- RegAllocColoring.cpp - The colouring allocator ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "r0/RegAllocColoring.h"
#include "llvm/Support/ErrorHandling.h"

llvm::FunctionPass *llvm::createColoringRegisterAllocator() {
  report_fatal_error("the colouring allocator is not written yet", false);
}
