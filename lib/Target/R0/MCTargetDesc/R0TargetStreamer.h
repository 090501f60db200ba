//===- R0TargetStreamer.h - R0's own directives -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_MCTARGETDESC_R0TARGETSTREAMER_H
#define R0_LIB_TARGET_R0_MCTARGETDESC_R0TARGETSTREAMER_H

#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/FormattedStream.h"

namespace llvm {

/// As it stands, this is the streamer for runs that write nothing.
class R0TargetStreamer : public MCTargetStreamer {
public:
  using MCTargetStreamer::MCTargetStreamer;

  /// Records that the file holds SReg frames aligned to \p Granule slots.
  virtual void emitSRegGranule(unsigned Granule) {}
};

MCTargetStreamer *createR0AsmTargetStreamer(MCStreamer &S,
                                            formatted_raw_ostream &OS,
                                            MCInstPrinter *Printer);
MCTargetStreamer *createR0ELFTargetStreamer(MCStreamer &S,
                                            const MCSubtargetInfo &STI);
MCTargetStreamer *createR0NullTargetStreamer(MCStreamer &S);

} // namespace llvm

#endif // R0_LIB_TARGET_R0_MCTARGETDESC_R0TARGETSTREAMER_H
