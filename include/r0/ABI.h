//===- ABI.h - Constants of the R0 ABI --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the compiler, the linker and the simulator must agree on. docs/abi.md
// specifies these values, and they are frozen.
//
//===----------------------------------------------------------------------===//

#ifndef R0_ABI_H
#define R0_ABI_H

#include "r0/Hardware.h"
#include <cstdint>
#include <string_view>

namespace r0 {

inline constexpr char ArchName[] = "r0";
inline constexpr char DefaultTriple[] = "r0-unknown-elf";
inline constexpr char DataLayoutString[] = "e-m:e-p:32:32-i64:64-n32-S64";

inline constexpr uint16_t ELFMachine = 0x5230;
inline constexpr uint32_t ABIVersion = 1;

enum Relocation : uint32_t {
#define ELF_RELOC(Name, Value) Name = (Value),
#include "r0/ELFRelocs.def"
#undef ELF_RELOC
};

inline constexpr uint32_t SRegStackBase = R0_SREGS_START;
inline constexpr uint32_t SRegSlotSize = 8;
inline constexpr uint32_t MaxSRegGranule = 255;

/// The register that a linker's thunk overwrites.
inline constexpr unsigned ThunkRegister = 14;
inline constexpr char ThunkPrefix[] = "__r0_thunk_";

/// The module flags with which atomics are indivisible, and thread-locals real.
inline constexpr char AtomicsFlag[] = "r0-atomics";
inline constexpr char ThreadsFlag[] = "r0-threads";

/// The attribute of a function that a vector may point at.
inline constexpr char HandlerAttribute[] = "interrupt";

/// The e_flags of code whose SReg granule is \p Granule; 0 means no SRegs.
constexpr uint32_t makeELFFlags(uint32_t Granule) {
  return ABIVersion | Granule << 8;
}
constexpr uint32_t getABIVersion(uint32_t Flags) { return Flags & 0xff; }
constexpr uint32_t getSRegGranule(uint32_t Flags) { return Flags >> 8 & 0xff; }

/// The upper half of \p Value, given that its lower half is added as signed.
constexpr uint16_t getHi16(uint32_t Value) { return (Value + 0x8000) >> 16; }
constexpr int16_t getLo16(uint32_t Value) {
  return static_cast<int16_t>(Value);
}

inline bool isFarSection(std::string_view Name) {
  return Name == ".far" || Name.substr(0, 5) == ".far.";
}

} // namespace r0

#endif // R0_ABI_H
