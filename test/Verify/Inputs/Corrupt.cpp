//===- Corrupt.cpp - Damage an allocation on purpose ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Passes for the checker's tests. `corrupt` makes one of the mistakes that
// allocators make, at the first instruction where it can, and fails if there is
// none. `assign` is an allocator that gives out whichever registers it is told.
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<std::string> At("corrupt-at",
                               cl::desc("Text that the victim's MIR contains"));
static cl::list<std::string>
    Edits("corrupt", cl::CommaSeparated,
          cl::desc("erase, sink, repeat, opcode=NAME, OPERAND=REGISTER, or "
                   "OPERAND=NUMBER for an immediate or a slot"));
static cl::list<std::string> Assignment(
    "assign", cl::CommaSeparated,
    cl::desc("A register for each virtual one, as they first appear"));

static MCRegister registerNamed(StringRef Name, const MachineFunction &MF) {
  const TargetRegisterInfo &TRI = *MF.getSubtarget().getRegisterInfo();
  for (unsigned Reg : seq(TRI.getNumRegs()))
    if (Name.equals_insensitive(TRI.getName(Reg)))
      return Reg;
  report_fatal_error("no register is named " + Name, false);
}

static void edit(MachineInstr &MI, StringRef Edit) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineFunction &MF = *MBB.getParent();
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  auto [What, Value] = Edit.split('=');

  if (What == "erase")
    return MI.eraseFromParent();
  if (What == "sink")
    return MBB.splice(std::next(MI.getIterator(), 2), &MBB, MI.getIterator());
  if (What == "repeat") {
    MBB.insertAfter(MI.getIterator(), MF.CloneMachineInstr(&MI));
    return;
  }
  if (What == "opcode") {
    for (unsigned Opcode : seq(TII.getNumOpcodes()))
      if (TII.getName(Opcode) == Value)
        return MI.setDesc(TII.get(Opcode));
  } else if (unsigned Index; to_integer(What, Index)) {
    MachineOperand &MO = MI.getOperand(Index);
    if (int Number; to_integer(Value, Number))
      return MO.isFI() ? MO.setIndex(Number) : MO.setImm(Number);
    return MO.setReg(registerNamed(Value, MF));
  }
  report_fatal_error("cannot make the edit " + Edit, false);
}

namespace {

struct Corrupt : MachineFunctionPass {
  static inline char ID;
  Corrupt() : MachineFunctionPass(ID) {}

  bool runOnMachineFunction(MachineFunction &MF) override {
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB) {
        std::string Text;
        raw_string_ostream(Text) << MI;
        if (!StringRef(Text).contains(At))
          continue;
        for (const std::string &Edit : Edits)
          edit(MI, Edit);
        return true;
      }
    report_fatal_error("no instruction contains " + Twine(At), false);
  }
};

struct Assign : MachineFunctionPass {
  static inline char ID;
  Assign() : MachineFunctionPass(ID) {}

  bool runOnMachineFunction(MachineFunction &MF) override {
    MachineRegisterInfo &MRI = MF.getRegInfo();
    if (Assignment.size() != MRI.getNumVirtRegs())
      report_fatal_error("-assign needs one name for each register", false);
    for (auto [Index, Name] : enumerate(Assignment))
      MRI.replaceRegWith(Register::index2VirtReg(Index),
                         registerNamed(Name, MF));
    return true;
  }
};

} // namespace

static RegisterPass<Corrupt> RegisterCorrupt("corrupt",
                                             "Corrupt an allocation");
static RegisterPass<Assign> RegisterAssign("assign", "Assign given registers");
