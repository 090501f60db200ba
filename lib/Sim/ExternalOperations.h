//===- ExternalOperations.h - Behaviour from a shared library ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program's description never names the library: the simulator would then run
// the host's code at the word of a file that it does not trust.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_EXTERNALOPERATIONS_H
#define R0_LIB_SIM_EXTERNALOPERATIONS_H

#include "Executable.h"

namespace r0::sim {

class ExternalOperations {
public:
  ExternalOperations() = default;
  ExternalOperations(const ExternalOperations &) = delete;
  ~ExternalOperations();

  llvm::Error load(const Description &Machine, const Config &Options);
  /// \p Leaves are indexed by Node.
  llvm::Expected<uint32_t> call(unsigned Index, const uint32_t *Leaves) const;

private:
  using Function = uint32_t (*)(const uint32_t *Inputs);

  const Description *Machine = nullptr;
  std::vector<void *> Libraries;
  std::vector<Function> Functions;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_EXTERNALOPERATIONS_H
