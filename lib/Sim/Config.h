//===- Config.h - The machine's parameters ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_CONFIG_H
#define R0_LIB_SIM_CONFIG_H

#include "Support.h"
#include "r0/ABI.h"
#include <optional>
#include <vector>

namespace r0::sim {

inline constexpr Range NearWindow = {R0_NEAR_START, R0_FAR_START};
inline constexpr Range FarWindow = {R0_FAR_START, R0_STACK_START};
inline constexpr Range StackWindow = {R0_STACK_START, R0_STACK_END};
inline constexpr Range DeviceWindow = {R0_DEVICES_START, R0_BUILT_IN_START};
inline constexpr Range SRegWindow = {R0_SREGS_START, uint64_t(1) << 32};

constexpr uint32_t getSRegIndex(uint32_t Handle) {
  return (Handle - SRegStackBase) / SRegSlotSize;
}

enum class AsyncOrder { Eager, Latest, Random };

/// A user's engine or memory-mapped device.
struct DeviceChoice {
  /// An engine's kind, or an address in DeviceWindow.
  uint32_t Place;
  std::string Library;
  std::vector<std::string> Arguments = {};
};

struct Config {
  uint64_t MaxCycles = UINT64_MAX;
  uint64_t StackSize = 8 << 20;
  uint64_t HeapSize = 256 << 20;
  uint64_t FarCost = 0;

  uint64_t SRegs = 16;
  uint64_t OverflowSlots = 1 << 18;
  uint64_t MemoryReplyCost = 10;

  AsyncOrder Order = AsyncOrder::Eager;
  uint64_t Seed = 0;
  /// Whether loading from a destination in flight traps, as a store does.
  bool GuardsLoads = false;
  uint64_t Latency = 100;
  uint64_t QueueLength = 16;
  /// Bytes a cycle, or 0 for no limit.
  uint64_t Bandwidth = 8;
  std::vector<DeviceChoice> Devices;

  /// A file that describes the machine, in place of the program's own word.
  std::string DescriptionFile;
  /// These give the operations that have no pattern.
  std::vector<std::string> OperationLibraries;

  bool IsBoard = false;
  /// By default, those that the program was linked for.
  std::optional<Range> ROM, RAM;
  /// The instructions between forced interrupts, or 0 for none.
  uint64_t InterruptEvery = 0;
  /// If set, each distance is random, up to InterruptEvery.
  std::optional<uint64_t> InterruptSeed;

  std::vector<std::string> Folders = {"."};
  /// The first is the program's path.
  std::vector<std::string> Arguments;
  std::vector<std::string> Environment;
  /// Seconds since 1970 at cycle 0, if the clocks are to follow the cycles.
  std::optional<uint64_t> FixedTime;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_CONFIG_H
