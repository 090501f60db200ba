//===- R0TargetObjectFile.h - The sections of variables ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0TARGETOBJECTFILE_H
#define R0_LIB_TARGET_R0_R0TARGETOBJECTFILE_H

#include "r0/ABI.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"
#include "llvm/IR/Constant.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCSymbolELF.h"

namespace llvm {

class R0TargetObjectFile final : public TargetLoweringObjectFileELF {
public:
  /// A zeroed variable in far memory keeps its section's name, but takes no
  /// room in the file.
  MCSection *getExplicitSectionGlobal(const GlobalObject *Global,
                                      SectionKind Kind,
                                      const TargetMachine &TM) const override {
    auto *Usual = cast<MCSectionELF>(
        TargetLoweringObjectFileELF::getExplicitSectionGlobal(Global, Kind,
                                                              TM));
    const auto *Variable = dyn_cast<GlobalVariable>(Global);
    if (!r0::isFarSection(Usual->getName()) || !Variable ||
        Variable->isConstant() || !Variable->getInitializer()->isNullValue())
      return Usual;
    return getContext().getELFSection(
        Usual->getName(), ELF::SHT_NOBITS, Usual->getFlags(), /*EntrySize=*/0,
        Usual->getGroup(), Usual->isComdat(), NextZeroedID++,
        cast_or_null<MCSymbolELF>(Usual->getLinkedToSymbol()));
  }

private:
  /// Clear of the base class's own numbers, which count from one.
  mutable unsigned NextZeroedID = 1 << 30;
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0TARGETOBJECTFILE_H
