//===- R0ELFStreamer.cpp - Keeps code aligned -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The machine fetches only aligned words. So a section of code is aligned to
// four bytes, and an instruction at any other offset in it gets a warning.
//
//===----------------------------------------------------------------------===//

#include "R0Immediates.h"
#include "R0MCTargetDesc.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCObjectWriter.h"

using namespace llvm;

namespace {

class R0ELFStreamer final : public MCELFStreamer {
public:
  using MCELFStreamer::MCELFStreamer;

  void changeSection(MCSection *Section, uint32_t Subsection) override {
    MCELFStreamer::changeSection(Section, Subsection);
    if (Section->isText())
      Section->ensureMinAlignment(Align(R0::InstructionSize));
  }

  void emitInstruction(const MCInst &Inst, const MCSubtargetInfo &STI) override;

private:
  /// Where the last instruction ended. One that starts there needs no check.
  std::pair<const MCFragment *, size_t> LastEnd;
};

} // namespace

void R0ELFStreamer::emitInstruction(const MCInst &Inst,
                                    const MCSubtargetInfo &STI) {
  MCDataFragment *Fragment = getOrCreateDataFragment(&STI);
  MCSection &Section = *Fragment->getParent();
  size_t Offset = Fragment->getContents().size();
  if (Section.isText() && LastEnd != decltype(LastEnd)(Fragment, Offset)) {
    // The offset in the section is known only after layout, as a fixup's value.
    MCContext &Ctx = getContext();
    MCSymbol *Here = Ctx.createTempSymbol();
    emitLabel(Here);
    const MCExpr *Distance = MCBinaryExpr::createSub(
        MCSymbolRefExpr::create(Here, Ctx),
        MCSymbolRefExpr::create(Section.getBeginSymbol(), Ctx), Ctx);
    Fragment->getFixups().push_back(MCFixup::create(
        Offset, Distance, MCFixupKind(R0::fixup_r0_aligned), Inst.getLoc()));
  }
  MCELFStreamer::emitInstruction(Inst, STI);
  LastEnd = {Fragment, Fragment->getContents().size()};
}

MCStreamer *
llvm::createR0ELFStreamer(const Triple &, MCContext &Ctx,
                          std::unique_ptr<MCAsmBackend> &&Backend,
                          std::unique_ptr<MCObjectWriter> &&Writer,
                          std::unique_ptr<MCCodeEmitter> &&Emitter) {
  return new R0ELFStreamer(Ctx, std::move(Backend), std::move(Writer),
                           std::move(Emitter));
}
