//===- clang.cpp - The clang driver, with R0 ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "r0/Overwrite.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/LLVMDriver.h"

// In clang/tools/driver/driver.cpp. The program's name gives it the triple.
// NOLINTNEXTLINE(readability-identifier-naming)
int clang_main(int argc, char **argv, const llvm::ToolContext &Context);

int main(int argc, char **argv) {
  llvm::InitLLVM Init(argc, argv);
  // The driver deletes this file before it asks the toolchain anything.
  llvm::ExitOnError("r0-unknown-elf-clang: error: ")(
      r0::checkOutputFlag({argv + 1, argv + argc}, {"-MJ"}, {"-MJ"}));
  return clang_main(argc, argv, {argv[0], nullptr, false});
}
