//===- R0RegisterInfo.cpp - Registers -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0RegisterInfo.h"
#include "R0Subtarget.h"
#include "r0/ABI.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/Support/CommandLine.h"

#define GET_REGINFO_TARGET_DESC
#include "R0GenRegisterInfo.inc"

using namespace llvm;

namespace {

/// Enough for any one instruction, and all but r0, ssp and sp.
constexpr unsigned FewestRegisters = 6, MostRegisters = 29;

struct RegisterLimitParser final : cl::parser<unsigned> {
  using cl::parser<unsigned>::parser;

  bool parse(cl::Option &Option, StringRef, StringRef Text, unsigned &Limit) {
    if (Text.getAsInteger(10, Limit) || Limit < FewestRegisters)
      return Option.error("expected a number of " + Twine(FewestRegisters) +
                          " or more, not '" + Text + "'");
    return false;
  }
};

} // namespace

static cl::opt<unsigned, false, RegisterLimitParser> RegisterLimit(
    "r0-allocatable-regs", cl::value_desc("N"), cl::init(MostRegisters),
    cl::desc("Allocate only the first N registers of the allocation order"));

unsigned llvm::getR0AllocatableRegisterLimit() {
  return std::min<unsigned>(RegisterLimit, MostRegisters);
}

const MCPhysReg *
R0RegisterInfo::getCalleeSavedRegs(const MachineFunction *MF) const {
  return MF->getFunction().hasFnAttribute(r0::HandlerAttribute)
             ? CSR_Handler_SaveList
             : CSR_Frame_SaveList;
}

const uint32_t *R0RegisterInfo::getCallPreservedMask(const MachineFunction &,
                                                     CallingConv::ID) const {
  return CSR_Call_RegMask;
}

const uint32_t *R0RegisterInfo::getTailCallPreservedMask() const {
  return CSR_Frame_RegMask;
}

ArrayRef<MCPhysReg>
R0RegisterInfo::getIntraCallClobberedRegs(const MachineFunction *MF) const {
  // A naked function's assembly declares no clobbers, and relies on the ABI.
  if (MF->getFunction().hasFnAttribute(Attribute::Naked))
    return R0::CallerSavedGPRRegClass.getRegisters();
  // The linker may send any call through a thunk.
  static constexpr MCPhysReg Scratch = R0::Zero + r0::ThunkRegister;
  return Scratch;
}

/// Tells Greedy that a save and a restore both run at each call of the
/// function, whose frequency it writes as 2^14. `./r0 bench greedy` finds
/// nothing better.
unsigned R0RegisterInfo::getCSRFirstUseCost() const {
  // Greedy takes the larger of this and its flag, which should have the say.
  static const cl::Option *Flag =
      cl::getRegisteredOptions().lookup("regalloc-csr-first-time-cost");
  return Flag && Flag->getNumOccurrences() ? 0 : 2 << 14;
}

BitVector R0RegisterInfo::getReservedRegs(const MachineFunction &MF) const {
  const R0FrameLowering &Frame = *getFrameLowering(MF);
  BitVector Reserved(getNumRegs());
  for (MCPhysReg Reg : {R0::Zero, R0::SSP, R0::SP})
    Reserved.set(Reg);
  Reserved[R0::FP] = Frame.hasFP(MF);
  Reserved[R0::BP] = Frame.hasBasePointer(MF);
  return Reserved;
}

bool R0RegisterInfo::isAsmClobberable(const MachineFunction &MF,
                                      MCRegister Reg) const {
  return !MF.getRegInfo().isReserved(Reg);
}

Register R0RegisterInfo::getFrameRegister(const MachineFunction &MF) const {
  return getFrameLowering(MF)->hasFP(MF) ? R0::FP : R0::SP;
}

bool R0RegisterInfo::eliminateFrameIndex(MachineBasicBlock::iterator MI, int,
                                         unsigned OpNo, RegScavenger *) const {
  MachineBasicBlock &MBB = *MI->getParent();
  MachineFunction &MF = *MBB.getParent();
  MachineOperand &BaseOp = MI->getOperand(OpNo);
  MachineOperand &OffsetOp = MI->getOperand(OpNo + 1);

  Register Base;
  int64_t Offset = getFrameLowering(MF)
                       ->getFrameIndexReference(MF, BaseOp.getIndex(), Base)
                       .getFixed() +
                   OffsetOp.getImm();
  if (isInt<16>(Offset)) {
    BaseOp.ChangeToRegister(Base, /*isDef=*/false);
    OffsetOp.setImm(Offset);
    return false;
  }

  // The result's register is free until then. A store has none, and gets one
  // from the scavenger.
  Register Scratch =
      MI->getOperand(0).isReg() && MI->getOperand(0).isDef()
          ? MI->getOperand(0).getReg()
          : MF.getRegInfo().createVirtualRegister(&R0::GPRRegClass);
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  BuildMI(MBB, MI, MI->getDebugLoc(), TII.get(R0::LUI), Scratch)
      .addImm(r0::getHi16(Offset));
  BuildMI(MBB, MI, MI->getDebugLoc(), TII.get(R0::ADD), Scratch)
      .addReg(Scratch, RegState::Kill)
      .addReg(Base);
  BaseOp.ChangeToRegister(Scratch, /*isDef=*/false, /*isImp=*/false,
                          /*isKill=*/true);
  OffsetOp.setImm(r0::getLo16(Offset));
  return false;
}
