//===- Bus.h - Where the CPU's loads and stores go --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_BUS_H
#define R0_LIB_SIM_BUS_H

#include "Devices/Device.h"
#include "RequestQueue.h"

namespace r0::sim {

/// Takes the accesses that are not plain, with every check and every charge.
class Bus {
public:
  Bus(const Config &Options, Memory &Mem, const RequestQueue &Queue,
      Monitor &Counts)
      : Options(Options), Mem(Mem), Queue(Queue), Counts(Counts) {}

  /// Returns false if another device has one of these addresses.
  bool attach(Range Addresses, Device &New);
  /// Lets \p StandIn answer for every device, attached or not.
  void replaceDevices(Device &StandIn);
  /// The device that holds all of \p Bytes, if any.
  Device *findDevice(Range Bytes) const;

  /// Told of each store that succeeds.
  llvm::unique_function<void(uint32_t Address, uint32_t Size, uint32_t Value)>
      OnStore;

  llvm::Expected<uint32_t> load(uint32_t Address, uint32_t Size);
  llvm::Error store(uint32_t Address, uint32_t Size, uint32_t Value);

private:
  /// The device that the access reaches, or null for memory.
  llvm::Expected<Device *> route(Access Kind, uint32_t Address, uint32_t Size);

  const Config &Options;
  Memory &Mem;
  const RequestQueue &Queue;
  Monitor &Counts;
  std::vector<std::pair<Range, Device *>> Devices;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_BUS_H
