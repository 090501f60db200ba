//===- R0TargetStreamer.cpp - R0's own directives -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0TargetStreamer.h"
#include "R0Machine.h"
#include "r0/ABI.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/Support/FormattedStream.h"

using namespace llvm;

namespace {

class R0AsmTargetStreamer final : public R0TargetStreamer {
public:
  R0AsmTargetStreamer(MCStreamer &S, formatted_raw_ostream &OS)
      : R0TargetStreamer(S), OS(OS) {}

  void emitSRegGranule(unsigned Granule) override {
    OS << "\t.sreg_granule\t" << Granule << '\n';
  }

private:
  formatted_raw_ostream &OS;
};

class R0ELFTargetStreamer final : public R0TargetStreamer {
public:
  using R0TargetStreamer::R0TargetStreamer;

  void emitSRegGranule(unsigned Granule) override { SRegGranule = Granule; }

  void finish() override {
    if (!R0::getMachine().isDefault()) {
      // That of other processors' attributes, which llvm-strip keeps.
      constexpr unsigned AttributesType = ELF::SHT_LOPROC + 3;
      Streamer.switchSection(Streamer.getContext().getELFSection(
          r0::Description::SectionName, AttributesType, /*Flags=*/0));
      Streamer.emitBytes(R0::getMachine().store());
    }
    static_cast<MCELFStreamer &>(Streamer).getWriter().setELFHeaderEFlags(
        r0::makeELFFlags(SRegGranule));
  }

private:
  unsigned SRegGranule = 0;
};

} // namespace

MCTargetStreamer *llvm::createR0AsmTargetStreamer(MCStreamer &S,
                                                  formatted_raw_ostream &OS,
                                                  MCInstPrinter *) {
  return new R0AsmTargetStreamer(S, OS);
}

MCTargetStreamer *llvm::createR0ELFTargetStreamer(MCStreamer &S,
                                                  const MCSubtargetInfo &) {
  return new R0ELFTargetStreamer(S);
}

MCTargetStreamer *llvm::createR0NullTargetStreamer(MCStreamer &S) {
  return new R0TargetStreamer(S);
}
