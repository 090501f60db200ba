//===- Simulation.h - A machine, and all that it borrows --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_SIMULATION_H
#define R0_LIB_SIM_SIMULATION_H

#include "Machine.h"

namespace r0::sim {

class Simulation {
public:
  /// Loads the program that \p Options names.
  static llvm::Expected<std::unique_ptr<Simulation>> open(Config Options);

  Machine &getMachine() const { return *M; }

private:
  Config Options;
  std::unique_ptr<llvm::MemoryBuffer> File;
  Executable Program;
  Sandbox Folders{llvm::errs()};
  std::unique_ptr<Machine> M;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_SIMULATION_H
