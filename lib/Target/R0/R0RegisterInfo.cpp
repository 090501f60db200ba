//===- R0RegisterInfo.cpp - Registers -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0RegisterInfo.h"
#include "MCTargetDesc/R0Machine.h"
#include "R0Subtarget.h"
#include "r0/ABI.h"
#include "llvm/ADT/StringExtras.h"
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
  // A register that the machine lacks must not use up the limit.
  unsigned Absent = popcount(R0::getMachine().AbsentRegisters);
  return std::min<uint64_t>(uint64_t(RegisterLimit) + Absent, MostRegisters);
}

bool R0::isUnavailable(const MachineFunction &MF, MCRegister Reg) {
  if (getMachine().lacks(Reg - Zero))
    return true;
  StringRef Features =
      MF.getFunction().getFnAttribute("target-features").getValueAsString();
  return !Features.empty() &&
         is_contained(split(Features, ','), "+fixed-r" + utostr(Reg - Zero));
}

static MCRegister findAvailable(const MachineFunction &MF, MCRegister Highest) {
  for (unsigned Reg = Highest; Reg >= R0::R16; --Reg)
    if (!R0::isUnavailable(MF, Reg))
      return Reg;
  return Highest;
}

MCRegister R0::getFramePointer(const MachineFunction &MF) {
  return findAvailable(MF, FP);
}

MCRegister R0::getBasePointer(const MachineFunction &MF) {
  unsigned Frame = getFramePointer(MF);
  return Frame == R16 ? MCRegister(FP) : findAvailable(MF, Frame - 1);
}

const MCPhysReg *
R0RegisterInfo::getCalleeSavedRegs(const MachineFunction *MF) const {
  // Whichever is the frame pointer changes places with fp, to be in the record.
  using Lists = std::array<std::vector<MCPhysReg>, R0::NUM_TARGET_REGS>;
  auto Rearrange = [](ArrayRef<MCPhysReg> Usual) {
    Lists Result;
    for (MCPhysReg Frame = R0::R16; Frame <= R0::FP; ++Frame) {
      std::vector<MCPhysReg> &List = Result[Frame] = Usual;
      std::iter_swap(find(List, R0::FP), find(List, Frame));
    }
    return Result;
  };
  static const Lists Ordinary = Rearrange(CSR_Frame_SaveList),
                     OfHandlers = Rearrange(CSR_Handler_SaveList);
  bool IsHandler = MF->getFunction().hasFnAttribute(r0::HandlerAttribute);
  return (IsHandler ? OfHandlers : Ordinary)[R0::getFramePointer(*MF)].data();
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
  static const MCPhysReg Scratch =
      R0::Zero +
      R0::getMachine().getThunkRegister().value_or(r0::ThunkRegister);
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
  for (MCPhysReg Reg = R0::R9; Reg <= R0::FP; ++Reg)
    Reserved[Reg] = R0::isUnavailable(MF, Reg);
  if (Frame.hasFP(MF))
    Reserved.set(R0::getFramePointer(MF));
  if (Frame.hasBasePointer(MF))
    Reserved.set(R0::getBasePointer(MF));
  return Reserved;
}

bool R0RegisterInfo::isAsmClobberable(const MachineFunction &MF,
                                      MCRegister Reg) const {
  return !MF.getRegInfo().isReserved(Reg) ||
         R0::getMachine().lacks(Reg - R0::Zero);
}

Register R0RegisterInfo::getFrameRegister(const MachineFunction &MF) const {
  return getFrameLowering(MF)->hasFP(MF) ? R0::getFramePointer(MF)
                                         : MCRegister(R0::SP);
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
