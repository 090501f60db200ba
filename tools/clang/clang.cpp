//===- clang.cpp - The clang driver, with R0 ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/LLVMDriver.h"

// In clang/tools/driver/driver.cpp. The program's name gives it the triple.
// NOLINTNEXTLINE(readability-identifier-naming)
int clang_main(int argc, char **argv, const llvm::ToolContext &Context);

int main(int argc, char **argv) {
  llvm::InitLLVM Init(argc, argv);
  return clang_main(argc, argv, {argv[0], nullptr, false});
}
