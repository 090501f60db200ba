//===- RegisterBanks.h - Registers as colours -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Turns the register classes that a function uses into palettes. Classes that
// overlap share a bank, and aliasing becomes a test on masks of lanes: a lane
// is a register unit, less those that never tell two registers apart. On
// x86-64, AL, AX, EAX and RAX are all one lane.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_REGISTERBANKS_H
#define R0_LIB_REGALLOC_MACHINE_REGISTERBANKS_H

#include "Solver/Problem.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include <deque>

namespace llvm {
class RegisterClassInfo;
class VirtRegMap;

namespace coloring {

struct ClassPalette : Palette {
  const TargetRegisterClass *Class;
  std::array<MCPhysReg, MaxLanes> Registers{};

  /// The colour of \p Reg, or Undecided if it is not allocated from here.
  Location colorOf(MCRegister Reg) const;
  /// The colours that a call with this register mask preserves.
  Mask preservedBy(const uint32_t *RegMask) const;
};

class RegisterBanks {
public:
  struct BankLanes {
    Mask All = 0, CalleeSaved = 0;
    /// The callee-saved lanes that the function does not write already.
    Mask Unsaved = 0;
  };
  struct UnitLane {
    MCRegUnit Unit;
    unsigned BankId;
    Mask Lane;
  };

  /// Takes the classes of the virtual registers that \p VRM does not map.
  RegisterBanks(const MachineFunction &MF, const RegisterClassInfo &RCI,
                const VirtRegMap &VRM);

  /// \pre A virtual register has the class, or it is the widest() of one.
  const ClassPalette &palette(const TargetRegisterClass *RC) const {
    return *PaletteOf[RC->getID()];
  }

  /// Where a value of class \p RC may be kept between its references.
  /// It has every register that palette() has.
  const ClassPalette &widest(const TargetRegisterClass *RC) const {
    return *WidestOf[RC->getID()];
  }

  /// The colours of \p Registers that the operands of \p MI accept for \p Reg.
  /// They may be more than its class has, which suits all its instructions.
  Mask accepted(const ClassPalette &Registers, Register Reg,
                const MachineInstr &MI);

  std::deque<ClassPalette> Palettes;
  SmallVector<BankLanes, 4> Banks;
  std::vector<UnitLane> Units;

private:
  void addBank(ArrayRef<const TargetRegisterClass *> Classes);

  Mask colorsIn(const ClassPalette &Registers, const TargetRegisterClass *RC);

  const MachineFunction &MF;
  const RegisterClassInfo &RCI;
  std::vector<const ClassPalette *> PaletteOf, WidestOf;
  SmallDenseMap<std::pair<const Palette *, const TargetRegisterClass *>, Mask,
                16>
      KnownColors;
};

} // namespace coloring
} // namespace llvm

#endif // R0_LIB_REGALLOC_MACHINE_REGISTERBANKS_H
