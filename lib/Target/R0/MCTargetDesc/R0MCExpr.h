//===- R0MCExpr.h - The %hi and %lo operators -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_MCTARGETDESC_R0MCEXPR_H
#define R0_LIB_TARGET_R0_MCTARGETDESC_R0MCEXPR_H

#include "llvm/MC/MCExpr.h"
#include "llvm/Support/Casting.h"

namespace llvm {

/// One half of a constant or an address. The linker halves an address, so that
/// evaluates to its full value, and only as the whole of a fixup.
class R0MCExpr final : public MCTargetExpr {
public:
  enum Half { High, Low };

  /// Takes a half of \p Expr, at once if it is a constant. For a thread-local,
  /// it is a half of the distance from `tp`.
  static const MCExpr *create(Half Which, const MCExpr *Expr, MCContext &Ctx,
                              bool IsThreadLocal = false);

  Half getHalf() const { return Which; }
  bool isThreadLocal() const { return IsThreadLocal; }

  void printImpl(raw_ostream &OS, const MCAsmInfo *MAI) const override;
  bool evaluateAsRelocatableImpl(MCValue &Result, const MCAssembler *Asm,
                                 const MCFixup *Fixup) const override;
  void visitUsedExpr(MCStreamer &Streamer) const override;
  MCFragment *findAssociatedFragment() const override {
    return Whole->findAssociatedFragment();
  }
  void fixELFSymbolsInTLSFixups(MCAssembler &) const override;

  static bool classof(const MCExpr *E) { return E->getKind() == Target; }

private:
  R0MCExpr(Half Which, const MCExpr *Whole, bool IsThreadLocal)
      : Which(Which), IsThreadLocal(IsThreadLocal), Whole(Whole) {}

  Half Which;
  bool IsThreadLocal;
  const MCExpr *Whole;
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_MCTARGETDESC_R0MCEXPR_H
