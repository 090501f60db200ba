//===- R0.cpp - R0's relocations and e_flags for lld ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Linking is static and nothing is relaxed, so a relocation only fills a field.
// docs/abi.md specifies them.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "Libraries.h"
#include "Machines.h"
#include "OutputSections.h"
#include "Symbols.h"
#include "Target.h"
#include "lld/Common/ErrorHandler.h"
#include "r0/LinkerHooks.h"

using namespace llvm;
using namespace llvm::support::endian;
using namespace lld;
using namespace lld::elf;
using namespace r0;

namespace {

class R0Target final : public TargetInfo {
public:
  R0Target();
  uint32_t calcEFlags() const override;
  RelExpr getRelExpr(RelType Type, const Symbol &Sym,
                     const uint8_t *Loc) const override;
  void relocate(uint8_t *Loc, const elf::Relocation &Rel,
                uint64_t Value) const override;

  bool inBranchRange(RelType Type, uint64_t From, uint64_t To) const override {
    return Type != R_R0_JUMP26 || isInt<28>(int32_t(To - From));
  }
  bool needsThunk(RelExpr, RelType Type, const InputFile *, uint64_t From,
                  const Symbol &To, int64_t Addend) const override {
    return !To.isSection() && !To.isUndefined() &&
           !inBranchRange(Type, From, To.getVA(Addend));
  }
  /// A jump's reach, less room for the thunks themselves.
  uint32_t getThunkSectionSpacing() const override { return 127 << 20; }
};

} // namespace

static constexpr StringLiteral ZeroedFarSection = ".far_bss";

static StringRef getOutputName(const SectionCommand *Command) {
  const auto *Output = dyn_cast<OutputDesc>(Command);
  return Output ? Output->osec.name : "";
}

R0Target::R0Target() {
  if (config->ekind != ELF32LEKind)
    fatal("R0 objects must be little-endian ELF32");
  if (config->isPic)
    fatal("R0 links statically: -shared and -pie are not supported");
  symbolicRel = R_R0_32;
  needsThunks = true;
  // A word of zeros is illegal for good.
  trapInstr = {};
}

/// A script cannot select sections by type. So if it has a place for zeroed far
/// variables, they take that place's name.
static void gatherZeroedFarSections() {
  if (none_of(script->sectionCommands, [](const SectionCommand *Command) {
        return getOutputName(Command) == ZeroedFarSection;
      }))
    return;
  for (InputSectionBase *Section : ctx.inputSections)
    if (Section->type == ELF::SHT_NOBITS && isFarSection(Section->name))
      Section->name = ZeroedFarSection;
}

// lld calls this once every input is read, and before it places any section.
uint32_t R0Target::calcEFlags() const {
  chooseMachine();
  finishStandIn();
  checkExceptions();
  gatherZeroedFarSections();
  uint32_t Granule = 0;
  const InputFile *GranuleFile = nullptr;
  for (const ELFFileBase *File : ctx.objectFiles) {
    uint32_t Flags = File->getObj<object::ELF32LE>().getHeader().e_flags;
    uint32_t Own = getSRegGranule(Flags);
    if (getABIVersion(Flags) != ABIVersion) {
      error(toString(File) + ": R0 ABI version " + Twine(getABIVersion(Flags)) +
            " is not supported; expected " + Twine(ABIVersion));
    } else if (Flags != makeELFFlags(Own)) {
      error(toString(File) + ": unknown bits in e_flags 0x" + utohexstr(Flags));
    } else if (Own && !Granule) {
      Granule = Own;
      GranuleFile = File;
    } else if (Own && Own != Granule) {
      error(toString(File) + ": cannot link SReg granule " + Twine(Own) +
            " with granule " + Twine(Granule) + " of " + toString(GranuleFile));
    }
  }
  return makeELFFlags(Granule);
}

RelExpr R0Target::getRelExpr(RelType Type, const Symbol &Sym,
                             const uint8_t *Loc) const {
  if (Sym.isGnuIFunc()) {
    error(getErrorLocation(Loc) + "R0 does not support the indirect function " +
          toString(Sym));
    return R_NONE;
  }
  switch (Type) {
  case R_R0_NONE:
    return R_NONE;
  case R_R0_32:
  case R_R0_16:
  case R_R0_8:
    return R_ABS;
  case R_R0_HI16:
  case R_R0_LO16:
  case R_R0_TLS_HI16:
  case R_R0_TLS_LO16:
    // To lld, a thread-local's value is its offset already.
    if (Sym.isDefined() &&
        Sym.isTls() != (Type == R_R0_TLS_HI16 || Type == R_R0_TLS_LO16))
      error(getErrorLocation(Loc) + "the thread-local " + toString(Sym) +
            " is shared by code compiled with -pthread and without it");
    return R_ABS;
  case R_R0_PC32:
  case R_R0_BRANCH16:
  case R_R0_JUMP26:
    return R_PC;
  default:
    error(getErrorLocation(Loc) + "unknown relocation (" + Twine(Type) +
          ") against symbol " + toString(Sym));
    return R_NONE;
  }
}

/// Stores \p Bytes as a signed count of words in an instruction's low bits.
static void writeWordOffset(uint8_t *Loc, const elf::Relocation &Rel,
                            int64_t Bytes, unsigned Bits) {
  checkAlignment(Loc, Bytes, 4, Rel);
  checkInt(Loc, Bytes, Bits + 2, Rel);
  uint32_t Mask = maskTrailingOnes<uint32_t>(Bits);
  write32le(Loc, (read32le(Loc) & ~Mask) | (Bytes >> 2 & Mask));
}

void R0Target::relocate(uint8_t *Loc, const elf::Relocation &Rel,
                        uint64_t Value) const {
  switch (Rel.type) {
  case R_R0_32:
  case R_R0_PC32:
    write32le(Loc, Value);
    break;
  case R_R0_16:
    checkIntUInt(Loc, Value, 16, Rel);
    write16le(Loc, Value);
    break;
  case R_R0_8:
    checkIntUInt(Loc, Value, 8, Rel);
    *Loc = Value;
    break;
  case R_R0_HI16:
  case R_R0_TLS_HI16:
    write16le(Loc, getHi16(Value));
    break;
  case R_R0_LO16:
  case R_R0_TLS_LO16:
    write16le(Loc, getLo16(Value));
    break;
  case R_R0_BRANCH16:
    writeWordOffset(Loc, Rel, Value, 16);
    break;
  case R_R0_JUMP26:
    // `if (weak) weak();` must link wherever the code lies. If address zero is
    // out of reach, the call traps here instead of there.
    if (Rel.sym && Rel.sym->isUndefWeak() && !isInt<28>(Value))
      llvm::copy(trapInstr, Loc);
    else
      writeWordOffset(Loc, Rel, Value, 26);
    break;
  }
}

TargetInfo *r0::getLinkerTarget() {
  static R0Target Target;
  return &Target;
}

void r0::finishLayout() {
  if (config->emachine != ELFMachine)
    return;
  checkDefaultCode();
  setBounds();
}

bool r0::passesOver(InputFile &File) {
  return config->emachine == ELFMachine &&
         (lacksNeededExceptions(File) || isNeedlessStandIn(File));
}

bool r0::isFarMemory(const SectionCommand *Command) {
  StringRef Name = getOutputName(Command);
  return config->emachine == ELFMachine &&
         (Name == ".far" || Name == ZeroedFarSection);
}

const char *r0::getRelocationName(uint32_t Type) {
  switch (Type) {
#define ELF_RELOC(Name, Value)                                                 \
  case Name:                                                                   \
    return #Name;
#include "r0/ELFRelocs.def"
#undef ELF_RELOC
  default:
    return "Unknown";
  }
}
