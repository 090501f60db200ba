//===- CommandLine.h - r0-sim's flags ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_R0_SIM_COMMANDLINE_H
#define R0_TOOLS_R0_SIM_COMMANDLINE_H

#include "Config.h"

namespace r0::sim {

struct CommandLine {
  /// Its Arguments start with the program's path. Its Devices are not loaded.
  Config Machine;
  /// Whether Machine.Order was chosen, and is not just the default.
  bool HasOrder = false;
  std::vector<std::string> Folders = {"."};
  std::map<uint32_t, std::string> DeviceLibraries;
  /// The files to write, where they were asked for.
  std::string Stats, Trace, Profile, Callgrind, Timeline;

  /// Exits after --help or --version.
  static llvm::Expected<CommandLine> parse(int argc, char **argv);
};

} // namespace r0::sim

#endif // R0_TOOLS_R0_SIM_COMMANDLINE_H
