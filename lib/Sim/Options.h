//===- Options.h - Reading a Config from words ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's parser would claim --stats for itself, and would expand an @FILE among
// the program's own arguments. getopt_long has one state for the whole process.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_OPTIONS_H
#define R0_LIB_SIM_OPTIONS_H

#include "Config.h"
#include "llvm/ADT/ArrayRef.h"
#include <functional>

namespace r0::sim {

struct Flag {
  llvm::StringRef Name;
  /// What --help calls the value; null if it takes none.
  const char *Value;
  std::string Help;
  std::function<llvm::Error(llvm::StringRef Value)> Apply;
};

/// Reads `[OPTIONS] PROGRAM [ARGS]`. A client may have flags of its own.
llvm::Expected<Config> parseOptions(llvm::ArrayRef<const char *> Words,
                                    llvm::ArrayRef<Flag> Own = {});

void printOptions(llvm::ArrayRef<Flag> Own, llvm::raw_ostream &OS);

} // namespace r0::sim

#endif // R0_LIB_SIM_OPTIONS_H
