//===- Config.h - The machine's parameters ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_CONFIG_H
#define R0_LIB_SIM_CONFIG_H

#include "Support.h"
#include "r0/ABI.h"
#include "r0/Device.h"
#include <map>
#include <optional>
#include <vector>

namespace r0::sim {

// The memory map, which docs/host-calls.md specifies and runtime/sys/r0.ld
// follows.
inline constexpr Range NearWindow = {0x00010000, 0x80000000};
inline constexpr Range FarWindow = {0x80000000, 0xC0000000};
inline constexpr Range StackWindow = {0xC0000000, 0xE0000000};
inline constexpr Range SRegWindow = {SRegStackBase, 0x100000000};

constexpr uint32_t getSRegIndex(uint32_t Handle) {
  return (Handle - SRegStackBase) / SRegSlotSize;
}

enum class AsyncOrder { Eager, Latest, Random };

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
  /// Users' engines, by kind.
  std::map<uint32_t, R0Device> Devices;

  std::vector<std::string> Arguments;
  std::vector<std::string> Environment;
  /// Seconds since 1970 at cycle 0, if the clocks are to follow the cycles.
  std::optional<uint64_t> FixedTime;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_CONFIG_H
