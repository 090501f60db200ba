//===- SpareRegisters.cpp - Banks of more than 64 -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The solver's sets are machine words, so it knows only 64 lanes of a bank. The
// registers beyond those are spare. They go to the values that it would spill,
// or could not place, each for the whole of its life. The function is then
// allocated again without those values.
//
//===----------------------------------------------------------------------===//

#include "Machine/SpareRegisters.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/RegisterClassInfo.h"

using namespace llvm;
using namespace llvm::coloring;

/// The values that need another register, the most used first.
static SmallVector<ValueId> findNeedy(const MachineModel &M,
                                      const Solution &Chosen) {
  std::vector<std::pair<Cost, ValueId>> Needy;
  for (auto [Id, V] : enumerate(M.P.Values)) {
    Cost Use = 0;
    bool IsStuck = false;
    for (const Span &S : M.P.spans(V))
      if (S.isReference()) {
        Use += S.Weight;
        IsStuck |= is_contained(Chosen.Stuck.Instrs, S.instr());
      }
    if (Chosen.Stuck.empty() ? is_contained(Chosen.locations(V), Memory)
                             : IsStuck)
      Needy.emplace_back(-Use, Id);
  }
  sort(Needy);
  return to_vector_of<ValueId>(make_second_range(Needy));
}

/// Whether its interval says all that keeps a value from a register.
static bool isPlain(const MachineModel &M, const LiveInterval &Live) {
  return none_of(M.Refs.of(Live.reg()),
                 [&](const Reference &Ref) {
                   return Ref.ReadsLate ||
                          is_contained(M.Refs.WithUndefinedInput, Ref.Instr);
                 }) &&
         none_of(M.MRI.use_nodbg_operands(Live.reg()),
                 std::mem_fn(&MachineOperand::isUndef)) &&
         none_of(M.MF, [&](const MachineBasicBlock &MBB) {
           return MBB.isEHPad() && M.LIS.isLiveInToMBB(Live, &MBB);
         });
}

bool coloring::useSpareRegisters(const MachineModel &M, const Solution &Chosen,
                                 Analyses &Function) {
  DenseSet<MCRegUnit> Spare;
  for (auto [Unit, BankId, Lane] : M.Registers.Units)
    if (!Lane)
      Spare.insert(Unit);
  if (Spare.empty())
    return false;
  DenseMap<MCRegUnit, SmallVector<Register>> Tenants;
  auto Record = [&](Register Reg, MCRegister Physical) {
    for (MCRegUnit Unit : M.TRI.regunits(Physical))
      Tenants[Unit].push_back(Reg);
  };
  for (auto [Reg, Physical] : Function.Settled)
    Record(Reg, Physical);

  size_t Before = Function.Settled.size();
  for (ValueId Id : findNeedy(M, Chosen)) {
    const LiveInterval &Live = M.LIS.getInterval(M.Origins[Id].Reg);
    if (!isPlain(M, Live))
      continue;
    BitVector Preserved;
    bool CrossesCall = M.LIS.checkRegMaskInterference(Live, Preserved);
    auto IsFree = [&](MCRegUnit Unit) {
      return Spare.contains(Unit) && !Live.overlaps(M.LIS.getRegUnit(Unit)) &&
             none_of(Tenants[Unit], [&](Register Other) {
               return Live.overlaps(M.LIS.getInterval(Other));
             });
    };
    for (MCPhysReg Reg : M.RCI.getOrder(M.MRI.getRegClass(Live.reg())))
      if ((!CrossesCall || Preserved[Reg]) &&
          all_of(M.TRI.regunits(Reg), IsFree)) {
        Function.Settled.emplace_back(Live.reg(), Reg);
        Record(Live.reg(), Reg);
        break;
      }
  }
  return Function.Settled.size() != Before;
}
