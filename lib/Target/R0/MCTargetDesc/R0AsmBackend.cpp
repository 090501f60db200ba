//===- R0AsmBackend.cpp - Applies fixups ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0Immediates.h"
#include "R0MCTargetDesc.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCFixupKindInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;

namespace {

class R0AsmBackend final : public MCAsmBackend {
public:
  R0AsmBackend() : MCAsmBackend(endianness::little) {}

  std::unique_ptr<MCObjectTargetWriter>
  createObjectTargetWriter() const override {
    return createR0ELFObjectWriter();
  }
  unsigned getNumFixupKinds() const override { return R0::NumTargetFixupKinds; }
  std::optional<MCFixupKind> getFixupKind(StringRef Name) const override;
  const MCFixupKindInfo &getFixupKindInfo(MCFixupKind Kind) const override;
  bool shouldForceRelocation(const MCAssembler &, const MCFixup &Fixup,
                             const MCValue &,
                             const MCSubtargetInfo *) override {
    return Fixup.getKind() >= FirstLiteralRelocationKind;
  }
  void applyFixup(const MCAssembler &Asm, const MCFixup &Fixup,
                  const MCValue &Target, MutableArrayRef<char> Data,
                  uint64_t Value, bool IsResolved,
                  const MCSubtargetInfo *STI) const override;
  bool writeNopData(raw_ostream &OS, uint64_t Count,
                    const MCSubtargetInfo *STI) const override;
};

} // namespace

/// Gives `.reloc` the relocations' names.
std::optional<MCFixupKind> R0AsmBackend::getFixupKind(StringRef Name) const {
  return StringSwitch<std::optional<MCFixupKind>>(Name)
#define ELF_RELOC(Spelling, Number)                                            \
  .Case(#Spelling, MCFixupKind(FirstLiteralRelocationKind + (Number)))
#include "r0/ELFRelocs.def"
#undef ELF_RELOC
      // A profile's call graph names its functions with these.
      .Case("BFD_RELOC_NONE", FirstLiteralRelocationKind)
      .Default(std::nullopt);
}

const MCFixupKindInfo &R0AsmBackend::getFixupKindInfo(MCFixupKind Kind) const {
  static const MCFixupKindInfo Infos[R0::NumTargetFixupKinds] = {
      {"fixup_r0_simm16", 0, 16, 0},
      {"fixup_r0_uimm16", 0, 16, 0},
      {"fixup_r0_uimm6", 0, 6, 0},
      {"fixup_r0_uimm5", 0, 5, 0},
      {"fixup_r0_hi16", 0, 16, 0},
      {"fixup_r0_lo16", 0, 16, 0},
      {"fixup_r0_branch16", 0, 16, MCFixupKindInfo::FKF_IsPCRel},
      {"fixup_r0_jump26", 0, 26, MCFixupKindInfo::FKF_IsPCRel},
      {"fixup_r0_aligned", 0, 0, 0}};
  if (Kind >= FirstLiteralRelocationKind)
    return MCAsmBackend::getFixupKindInfo(FK_NONE);
  if (Kind < FirstTargetFixupKind)
    return MCAsmBackend::getFixupKindInfo(Kind);
  return Infos[Kind - FirstTargetFixupKind];
}

/// The bits that a fixup of \p Bits bits stores for \p Value.
static uint64_t encodeFixup(const MCFixup &Fixup, unsigned Bits, int64_t Value,
                            MCContext &Ctx) {
  auto EncodeField = [&](R0::OperandType Type, StringRef What) {
    R0::ImmediateField Field = R0::getImmediateField(Type);
    if (Value < Field.getMin() || Value > Field.getMax())
      Ctx.reportError(Fixup.getLoc(), What + " " + Twine(Value) +
                                          " is out of range: expected " +
                                          Twine(Field.getMin()) + " to " +
                                          Twine(Field.getMax()));
    else if (!Field.fits(Value))
      Ctx.reportError(Fixup.getLoc(),
                      What + " " + Twine(Value) + " is not a multiple of 4");
    return Field.encode(Value);
  };
  auto CheckWidth = [&](unsigned Width) {
    if (!isIntN(Width, Value) && !isUIntN(Width, Value))
      Ctx.reportError(Fixup.getLoc(), "value " + Twine(Value) +
                                          " does not fit in " + Twine(Width) +
                                          " bits");
    return Value;
  };

  switch (Fixup.getTargetKind()) {
  case R0::fixup_r0_simm16:
    return EncodeField(R0::OPERAND_SIMM16, "immediate");
  case R0::fixup_r0_uimm16:
    return EncodeField(R0::OPERAND_UIMM16, "immediate");
  case R0::fixup_r0_uimm6:
    return EncodeField(R0::OPERAND_UIMM6, "immediate");
  case R0::fixup_r0_uimm5:
    return EncodeField(R0::OPERAND_UIMM5, "immediate");
  case R0::fixup_r0_branch16:
    return EncodeField(R0::OPERAND_LABEL16, "branch offset");
  case R0::fixup_r0_jump26:
    return EncodeField(R0::OPERAND_LABEL26, "jump offset");
  case R0::fixup_r0_aligned:
    if (Value % R0::InstructionSize)
      Ctx.reportWarning(Fixup.getLoc(), "the instruction is not aligned: put "
                                        ".balign 4 after the data before it");
    return 0;
  default:
    return CheckWidth(Bits);
  }
}

void R0AsmBackend::applyFixup(const MCAssembler &Asm, const MCFixup &Fixup,
                              const MCValue &, MutableArrayRef<char> Data,
                              uint64_t Value, bool IsResolved,
                              const MCSubtargetInfo *) const {
  // A relocation carries its own addend.
  if (!IsResolved)
    return;
  unsigned Bits = getFixupKindInfo(Fixup.getKind()).TargetSize;
  uint64_t Encoded = encodeFixup(Fixup, Bits, Value, Asm.getContext());
  for (unsigned Byte = 0; Byte * 8 < Bits; ++Byte)
    Data[Fixup.getOffset() + Byte] |= Encoded >> Byte * 8;
}

bool R0AsmBackend::writeNopData(raw_ostream &OS, uint64_t Count,
                                const MCSubtargetInfo *) const {
  OS.write_zeros(Count % R0::InstructionSize);
  for (; Count >= R0::InstructionSize; Count -= R0::InstructionSize)
    support::endian::write(OS, R0::NopEncoding, endianness::little);
  return true;
}

MCAsmBackend *llvm::createR0AsmBackend(const Target &, const MCSubtargetInfo &,
                                       const MCRegisterInfo &,
                                       const MCTargetOptions &) {
  return new R0AsmBackend();
}
