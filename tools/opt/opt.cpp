//===- opt.cpp - LLVM's optimiser, with R0 --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "r0/ABI.h"
#include "r0/Overwrite.h"
#include "llvm/ADT/ArrayRef.h"
#include <functional>
#include <string>

namespace llvm {
class PassBuilder;
} // namespace llvm

// In llvm/tools/opt/optdriver.cpp.
extern "C" int
optMain(int argc, char **argv,
        llvm::ArrayRef<std::function<void(llvm::PassBuilder &)>> Callbacks);

int main(int argc, char **argv) {
  llvm::ExitOnError("r0-opt: error: ")(r0::checkOutputFlag(
      {argv + 1, argv + argc}, {"-o", "--o"}, {"-o=", "--o="}));
  // This comes first, so that the user's own -mtriple overrides it.
  std::string Triple = std::string("-mtriple=") + r0::DefaultTriple;
  llvm::SmallVector<char *> Args(argv, argv + argc + 1);
  Args.insert(Args.begin() + 1, Triple.data());
  return optMain(argc + 1, Args.data(), {});
}
