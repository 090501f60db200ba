//===- R0ELFObjectWriter.cpp - Chooses relocations ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0Immediates.h"
#include "R0MCExpr.h"
#include "R0MCTargetDesc.h"
#include "r0/ABI.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCSymbolELF.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;

namespace {

class R0ELFObjectWriter final : public MCELFObjectTargetWriter {
public:
  R0ELFObjectWriter()
      : MCELFObjectTargetWriter(/*Is64Bit_=*/false, ELF::ELFOSABI_NONE,
                                r0::ELFMachine,
                                /*HasRelocationAddend_=*/true) {}

  unsigned getRelocType(MCContext &Ctx, const MCValue &Target,
                        const MCFixup &Fixup, bool IsPCRel) const override;

  /// The linker gives no thunk to a jump to a section and an offset, since it
  /// may be within one function. The parts of a function that has several
  /// sections have names such as f.cold.
  bool needsRelocateWithSymbol(const MCValue &, const MCSymbol &Symbol,
                               unsigned Type) const override {
    return Type == r0::R_R0_JUMP26 &&
           (cast<MCSymbolELF>(Symbol).getType() != ELF::STT_NOTYPE ||
            !Symbol.getName().contains('.'));
  }
};

} // namespace

unsigned R0ELFObjectWriter::getRelocType(MCContext &Ctx, const MCValue &Target,
                                         const MCFixup &Fixup,
                                         bool IsPCRel) const {
  auto Refuse = [&](const Twine &Message) {
    Ctx.reportError(Fixup.getLoc(), Message);
    return r0::R_R0_NONE;
  };

  unsigned Kind = Fixup.getTargetKind();
  if (Kind >= FirstLiteralRelocationKind)
    return Kind - FirstLiteralRelocationKind;
  if (Target.getAccessVariant() != MCSymbolRefExpr::VK_None)
    return Refuse("R0 has no @ modifiers: linking is static");
  if (!isInt<32>(Target.getConstant()) && !isUInt<32>(Target.getConstant()))
    return Refuse("the offset from the symbol does not fit in 32 bits");

  if (const auto *Part = dyn_cast<R0MCExpr>(Fixup.getValue())) {
    bool IsHigh = Part->getHalf() == R0MCExpr::High;
    if (!IsPCRel && (Kind == FK_Data_2 || Kind == R0::fixup_r0_hi16 ||
                     Kind == R0::fixup_r0_lo16))
      return Part->isThreadLocal()
                 ? (IsHigh ? r0::R_R0_TLS_HI16 : r0::R_R0_TLS_LO16)
                 : (IsHigh ? r0::R_R0_HI16 : r0::R_R0_LO16);
    if (!IsPCRel)
      return Refuse(IsHigh ? "%hi of an address fits only lui and .half"
                           : "%lo of an address fits only addi, an offset "
                             "and .half");
  }

  if (IsPCRel) {
    switch (Kind) {
    case FK_Data_4:
    case FK_PCRel_4:
      return r0::R_R0_PC32;
    case R0::fixup_r0_branch16:
      return r0::R_R0_BRANCH16;
    case R0::fixup_r0_jump26:
      return r0::R_R0_JUMP26;
    default:
      return Refuse("a distance to another section or file needs a .word");
    }
  }

  switch (Kind) {
  case FK_Data_1:
    return r0::R_R0_8;
  case FK_Data_2:
    return r0::R_R0_16;
  case FK_Data_4:
    return r0::R_R0_32;
  case R0::fixup_r0_uimm6:
  case R0::fixup_r0_uimm5:
    return Refuse("expected a constant that this file defines");
  case FK_Data_8:
    return Refuse("an address is 32 bits wide: use .word");
  default:
    if (const MCSymbolRefExpr *Symbol = Target.getSymA();
        Symbol && R0::findRegister(Symbol->getSymbol().getName()))
      return Refuse("a register's new name must be set before it is used");
    return Refuse("an address does not fit in 16 bits: use li, or %hi and %lo");
  }
}

std::unique_ptr<MCObjectTargetWriter> llvm::createR0ELFObjectWriter() {
  return std::make_unique<R0ELFObjectWriter>();
}
