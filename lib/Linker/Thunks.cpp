//===- Thunks.cpp - Calls beyond 128 MiB ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   call far            call __r0_thunk_far
//                =>     ...
//                     __r0_thunk_far:
//                       lui r14, %hi(far)
//                       jalr r0, %lo(far)(r14)
//
//===----------------------------------------------------------------------===//

#include "Thunks.h"
#include "InputFiles.h"
#include "Machines.h"
#include "Symbols.h"
#include "SyntheticSections.h"
#include "lld/Common/CommonLinkerContext.h"
#include "r0/LinkerHooks.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;
using namespace r0;

namespace {

class FarJump final : public Thunk {
public:
  FarJump(Symbol &Target, int64_t Addend, unsigned Scratch)
      : Thunk(Target, Addend), Scratch(Scratch) {}

  uint32_t size() override { return 8; }

  void writeTo(uint8_t *Bytes) override {
    constexpr uint32_t LUI = 0x0e << 26, JALR = 0x07 << 26;
    uint32_t Target = destination.getVA(addend);
    support::endian::write32le(Bytes, LUI | Scratch << 21 | getHi16(Target));
    support::endian::write32le(Bytes + 4,
                               JALR | Scratch << 16 | uint16_t(Target));
  }

  void addSymbols(ThunkSection &Section) override {
    addSymbol(saver().save(ThunkPrefix + destination.getName()), ELF::STT_FUNC,
              0, Section)
        ->size = size();
  }

  /// Code for the default machine may keep a value in any register but r14.
  bool isCompatibleWith(const InputSection &Caller,
                        const elf::Relocation &) const override {
    return Scratch == ThunkRegister || isDescribed(Caller.file);
  }

private:
  unsigned Scratch;
};

} // namespace

Thunk *r0::createThunk(const InputFile *Caller, Symbol &Target,
                       int64_t Addend) {
  std::optional<unsigned> Scratch = getLinkedMachine().getThunkRegister();
  std::string Start = toString(Caller) + ": " + toString(Target) +
                      " is too far away to call, and a thunk needs ";
  if (!Scratch)
    fatal(Start + "one of r9 to r14, which the machine lacks");
  if (Scratch != ThunkRegister && !isDescribed(Caller))
    fatal(Start + "r14, unless the object is built for this machine");
  return make<FarJump>(Target, Addend, *Scratch);
}
