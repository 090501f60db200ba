//===- ObjectSupport.cpp - R0's objects in the stock tools ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Preloaded into llvm-readelf, llvm-objdump and llvm-dwarfdump, this takes the
// place of the functions of libLLVM that switch on the ELF machine. The in-tree
// route has llvm-patches/0102-elf.patch instead.
//
//===----------------------------------------------------------------------===//

#include "r0/ABI.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Object/ELFObjectFile.h"
#include <dlfcn.h>

using namespace llvm;
using namespace llvm::object;

/// libLLVM's own definition of the function that calls this, which must not
/// be inlined either.
template <typename Function> [[gnu::noinline]] static Function *getOriginal() {
  Dl_info About;
  dladdr(__builtin_return_address(0), &About);
  return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, About.dli_sname));
}

[[gnu::noinline]] StringRef object::getELFRelocationTypeName(uint32_t Machine,
                                                             uint32_t Type) {
  static auto *Original = getOriginal<StringRef(uint32_t, uint32_t)>();
  if (Machine != r0::ELFMachine)
    return Original(Machine, Type);
  switch (Type) {
#define ELF_RELOC(Name, Value)                                                 \
  case r0::Name:                                                               \
    return #Name;
#include "r0/ELFRelocs.def"
#undef ELF_RELOC
  default:
    return "Unknown";
  }
}

/// LLVM chooses how to relocate DWARF by the architecture. R0's DWARF has one
/// kind of relocation, which MSP430 has too.
template <>
[[gnu::noinline]] Triple::ArchType ELF32LEObjectFile::getArch() const {
  static_assert(uint32_t(ELF::R_MSP430_32) == r0::R_R0_32);
  if (getEMachine() == r0::ELFMachine)
    return Triple::msp430;
  static auto *Original = getOriginal<Triple::ArchType(const void *)>();
  return Original(this);
}

// libLLVM binds calls to its own functions, but not its virtual tables. With
// this class's table, it too reaches the two functions above.
template class llvm::object::ELFObjectFile<ELF32LE>;

/// llvm-dwarfdump has no option for the triple, and wants the registers' names.
const Target *TargetRegistry::lookupTarget(StringRef Triple,
                                           std::string &Error) {
  static auto *Original =
      getOriginal<const Target *(StringRef, std::string &)>();
  if (!Triple.starts_with("msp430-"))
    return Original(Triple, Error);
  static const Target *R0 = Original(r0::DefaultTriple, Error);
  static Target Registers;
  RegisterMCRegInfo(Registers, [](const llvm::Triple &) {
    return R0->createMCRegInfo(r0::DefaultTriple);
  });
  return R0 ? &Registers : nullptr;
}
