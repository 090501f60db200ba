//===- RegisterParts.h - Registers as disjoint parts ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Registers overlap, so each is followed as a list of parts that do not: x86's
// RAX is AL, AH, the top of EAX and the top of RAX. Register units will not do,
// as they cannot tell RAX from EAX.
//
// Copies and spills carry parts across by position, so the registers of a class
// need lists of one shape. Those with fewer sub-registers are divided to match:
// ARM's D16 has two parts because D0 is S0 and S1.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_REGISTERPARTS_H
#define R0_LIB_REGALLOC_VERIFY_REGISTERPARTS_H

#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include <map>

namespace llvm::coloring {

class RegisterParts {
public:
  /// Parts are numbered from 1.
  using List = SmallVector<unsigned, 4>;

  /// Covers \p Registers, a model of each class, and their sub-registers.
  RegisterParts(const MachineRegisterInfo &MRI,
                ArrayRef<const TargetRegisterClass *> Classes,
                ArrayRef<MCRegister> Registers);

  /// Empty for a register that is not covered.
  const List &of(MCRegister Reg) const;

  /// The smallest register that has the part.
  MCRegister ownerOf(unsigned Part) const { return Owners[Part]; }

  /// One more than the number of the last part.
  unsigned end() const { return Owners.size(); }

  /// A register with the shape that the class has.
  MCRegister modelOf(const TargetRegisterClass &RC) const;

private:
  void makeAlike(MCRegister A, MCRegister B);
  unsigned inherit(MCRegister Reg, List &Inherited);
  unsigned widthOfPeers(MCRegister Reg);
  const List &divide(MCRegister Reg);

  const MachineRegisterInfo &MRI;
  const TargetRegisterInfo &TRI;
  /// Registers that need one shape.
  EquivalenceClasses<unsigned> Peers;
  DenseMap<unsigned, unsigned> WidthOfLeader;
  /// Hands out references, which must stay valid.
  std::map<unsigned, List> Lists = {{0, {}}};
  std::vector<MCRegister> Owners = {MCRegister()};
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_REGISTERPARTS_H
