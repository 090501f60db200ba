//===- RegisterParts.cpp - Registers as disjoint parts --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RegisterParts.h"

using namespace llvm;
using namespace llvm::coloring;

RegisterParts::RegisterParts(const MachineRegisterInfo &MRI,
                             ArrayRef<const TargetRegisterClass *> Classes,
                             ArrayRef<MCRegister> Registers)
    : MRI(MRI), TRI(*MRI.getTargetRegisterInfo()) {
  for (const TargetRegisterClass *RC : Classes) {
    MCRegister Model = modelOf(*RC);
    for (MCRegister Reg : *RC)
      if (!MRI.isReserved(Reg))
        makeAlike(Model, Reg);
  }
  for (const TargetRegisterClass *RC : Classes)
    divide(modelOf(*RC));
  for (MCRegister Reg : Registers)
    divide(Reg);
}

const RegisterParts::List &RegisterParts::of(MCRegister Reg) const {
  auto Found = Lists.find(Reg);
  return Found == Lists.end() ? Lists.at(0) : Found->second;
}

MCRegister RegisterParts::modelOf(const TargetRegisterClass &RC) const {
  const auto *Free =
      find_if(RC, [&](MCPhysReg Reg) { return !MRI.isReserved(Reg); });
  return Free == RC.end() ? *RC.begin() : *Free;
}

void RegisterParts::makeAlike(MCRegister A, MCRegister B) {
  Peers.unionSets(A, B);
  for (MCSubRegIndexIterator Sub(A, &TRI); Sub.isValid(); ++Sub)
    if (MCRegister Other = TRI.getSubReg(B, Sub.getSubRegIndex()))
      Peers.unionSets(Sub.getSubReg(), Other);
}

/// Lists the parts of the sub-registers, and returns how many \p Reg needs.
unsigned RegisterParts::inherit(MCRegister Reg, List &Inherited) {
  SmallVector<std::pair<unsigned, unsigned>> SubRegs;
  for (MCSubRegIndexIterator Sub(Reg, &TRI); Sub.isValid(); ++Sub)
    SubRegs.emplace_back(Sub.getSubRegIndex(), Sub.getSubReg());
  sort(SubRegs);

  size_t Largest = 0;
  for (MCRegister Sub : make_second_range(SubRegs)) {
    const List &Parts = divide(Sub);
    Largest = std::max(Largest, Parts.size());
    for (unsigned Part : Parts)
      if (!is_contained(Inherited, Part))
        Inherited.push_back(Part);
  }
  // A register that only widens another has bits of its own. A pair has none.
  return Inherited.size() + (Inherited.size() == Largest);
}

unsigned RegisterParts::widthOfPeers(MCRegister Reg) {
  auto Leader = Peers.findLeader(Reg);
  if (Leader == Peers.member_end())
    return 0;
  // The early entry ends the recursion if a register is its own part's peer.
  if (auto [Entry, IsNew] = WidthOfLeader.try_emplace(*Leader); !IsNew)
    return Entry->second;
  unsigned Width = 0;
  for (MCRegister Peer : make_range(Leader, Peers.member_end())) {
    List Inherited;
    Width = std::max(Width, inherit(Peer, Inherited));
  }
  return WidthOfLeader[*Leader] = Width;
}

const RegisterParts::List &RegisterParts::divide(MCRegister Reg) {
  if (auto Found = Lists.find(Reg); Found != Lists.end())
    return Found->second;
  List Parts;
  unsigned Width = inherit(Reg, Parts);
  Width = std::max(Width, widthOfPeers(Reg));
  while (Parts.size() < Width) {
    Parts.push_back(Owners.size());
    Owners.push_back(Reg);
  }
  return Lists.try_emplace(Reg, std::move(Parts)).first->second;
}
