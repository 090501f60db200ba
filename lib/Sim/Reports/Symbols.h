//===- Symbols.h - The program's functions ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_REPORTS_SYMBOLS_H
#define R0_LIB_SIM_REPORTS_SYMBOLS_H

#include "Executable.h"

namespace r0::sim {

struct Function {
  uint32_t Address;
  llvm::StringRef LinkageName;

  std::string getName() const { return printable(LinkageName); }
  /// A short name can take any amount of memory to demangle.
  std::string getDemangledName() const;
};

/// Divides the addresses among the functions of the symbol table. Each reaches
/// to the next, and one named "??" takes whatever comes before the first.
class Symbols {
public:
  explicit Symbols(const Executable &Program);

  const Function &find(uint32_t Address) const;
  bool isEntry(uint32_t Address) const {
    return find(Address).Address == Address;
  }

private:
  std::vector<Function> Functions;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_REPORTS_SYMBOLS_H
