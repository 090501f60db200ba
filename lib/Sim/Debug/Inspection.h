//===- Inspection.h - Registers and memory for a debugger -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// None of this takes a cycle, changes a count or disturbs a device.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEBUG_INSPECTION_H
#define R0_LIB_SIM_DEBUG_INSPECTION_H

#include "Machine.h"

namespace r0::sim {

/// The general registers come first. Up to pc, these are the DWARF numbers.
enum : unsigned {
  PCNumber = 32,
  FirstControlNumber,
  RegisterCount = FirstControlNumber + R0ControlCount
};

/// The XML that names the registers to GDB.
std::string describeRegisters();

uint32_t readRegister(const Machine &M, unsigned Number);
void writeRegister(Machine &M, unsigned Number, uint32_t Value);

/// Stops short at the first byte that is neither memory nor an SReg's.
std::string readMemory(const Machine &M, Range Bytes);
/// Writes all or nothing. Code and the ROM may be written too.
bool writeMemory(Machine &M, uint32_t Address, llvm::StringRef Bytes);

} // namespace r0::sim

#endif // R0_LIB_SIM_DEBUG_INSPECTION_H
