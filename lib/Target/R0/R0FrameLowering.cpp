//===- R0FrameLowering.cpp - Stack frames ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0FrameLowering.h"
#include "R0Subtarget.h"
#include "r0/ABI.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/RegisterScavenging.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/MC/MCDwarf.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

/// The furthest that one instruction moves sp, keeping it aligned.
static constexpr int64_t MaxStep = 32760;
static constexpr uint64_t MaxFrameSize = INT32_MAX;

namespace {

/// Inserts the instructions of a prologue or an epilogue at one place.
class FrameBuilder {
public:
  FrameBuilder(MachineBasicBlock &MBB, MachineBasicBlock::iterator At,
               MachineInstr::MIFlag Flag, DebugLoc DL = DebugLoc())
      : MBB(MBB), MF(*MBB.getParent()), At(At), Flag(Flag), DL(std::move(DL)) {}

  MachineInstrBuilder build(unsigned Opcode) {
    return BuildMI(MBB, At, DL, MF.getSubtarget().getInstrInfo()->get(Opcode))
        .setMIFlag(Flag);
  }

  void compute(unsigned Opcode, Register Dest, Register Source, int64_t Imm) {
    build(Opcode).addDef(Dest).addReg(Source).addImm(Imm);
  }

  void add(Register Dest, Register Source, int64_t Amount) {
    if (Amount == 0 && Dest != Source)
      build(R0::ADD).addDef(Dest).addReg(Source).addReg(R0::Zero);
    else if (Amount != 0)
      compute(Amount < 0 ? R0::SUBI : R0::ADDI, Dest, Source, std::abs(Amount));
  }

  /// Moves sp any distance. ra must be saved, which makes it free.
  void moveFar(int64_t Amount) {
    if (std::abs(Amount) <= MaxStep)
      return add(R0::SP, R0::SP, Amount);
    build(R0::LI).addDef(R0::RA).addImm(int32_t(std::abs(Amount)));
    build(Amount < 0 ? R0::SUB : R0::ADD)
        .addDef(R0::SP)
        .addReg(R0::SP)
        .addReg(R0::RA, RegState::Kill);
  }

  void describe(const MCCFIInstruction &CFI) {
    build(TargetOpcode::CFI_INSTRUCTION).addCFIIndex(MF.addFrameInst(CFI));
  }
  /// States that sp on entry was \p Reg + \p Offset.
  void describeFrame(Register Reg, int64_t Offset) {
    describe(MCCFIInstruction::cfiDefCfa(nullptr, getDwarfNumber(Reg), Offset));
  }
  void describeSave(Register Reg, int64_t Offset) {
    describe(
        MCCFIInstruction::createOffset(nullptr, getDwarfNumber(Reg), Offset));
  }
  void describeRestores() {
    for (const CalleeSavedInfo &Saved : MF.getFrameInfo().getCalleeSavedInfo())
      describe(MCCFIInstruction::createRestore(nullptr,
                                               getDwarfNumber(Saved.getReg())));
  }

private:
  unsigned getDwarfNumber(Register Reg) const {
    return MF.getSubtarget().getRegisterInfo()->getDwarfRegNum(Reg, true);
  }

  MachineBasicBlock &MBB;
  MachineFunction &MF;
  MachineBasicBlock::iterator At;
  MachineInstr::MIFlag Flag;
  DebugLoc DL;
};

} // namespace

static bool isRealigned(const MachineFunction &MF) {
  return MF.getSubtarget().getRegisterInfo()->hasStackRealignment(MF);
}

/// How far fp is below sp's value on entry: the area for variadic arguments,
/// which is the only fixed object down there.
static int64_t getFramePointerDepth(const MachineFrameInfo &MFI) {
  int64_t Depth = 0;
  for (int Slot = MFI.getObjectIndexBegin(); Slot < 0; ++Slot)
    Depth = std::max(Depth, -MFI.getObjectOffset(Slot));
  return Depth;
}

/// How far sp moves before registers are saved. A large frame takes two steps,
/// so that the saves stay within reach.
static int64_t getFirstStep(const MachineFrameInfo &MFI) {
  if (MFI.getStackSize() <= uint64_t(MaxStep))
    return MFI.getStackSize();
  return alignTo(
      getFramePointerDepth(MFI) + 4 * MFI.getCalleeSavedInfo().size(), 8);
}

/// Whether some offset may not fit 16 bits. This is asked before the layout
/// exists, so it must err towards yes.
static bool mayBeLarge(const MachineFunction &MF) {
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  constexpr uint64_t SavedRegistersAndPadding = 256;
  uint64_t Size = SavedRegistersAndPadding + MFI.getMaxCallFrameSize() +
                  2 * MFI.getMaxAlign().value();
  for (int Slot = 0; Slot < MFI.getObjectIndexEnd(); ++Slot)
    if (!MFI.isDeadObjectIndex(Slot))
      Size += MFI.getObjectSize(Slot) + MFI.getObjectAlign(Slot).value() - 1;
  int64_t Arguments = 0;
  for (int Slot = MFI.getObjectIndexBegin(); Slot < 0; ++Slot)
    Arguments = std::max(Arguments, MFI.getObjectOffset(Slot) + 4);
  return Size + Arguments > uint64_t(MaxStep);
}

bool R0FrameLowering::hasReservedCallFrame(const MachineFunction &MF) const {
  // A huge area for arguments would put the scavenger's slot out of sp's reach.
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  return !MFI.hasVarSizedObjects() && MFI.getMaxCallFrameSize() < MaxStep / 2;
}

bool R0FrameLowering::hasFP(const MachineFunction &MF) const {
  return (MF.getTarget().Options.DisableFramePointerElim(MF) &&
          !R0::isUnavailable(MF, R0::getFramePointer(MF))) ||
         MF.getFrameInfo().isFrameAddressTaken() || isRealigned(MF) ||
         !hasReservedCallFrame(MF);
}

bool R0FrameLowering::hasBasePointer(const MachineFunction &MF) const {
  return isRealigned(MF) && !hasReservedCallFrame(MF);
}

bool R0FrameLowering::enableShrinkWrapping(const MachineFunction &MF) const {
  // Any block may read the frame record.
  return !MF.getFunction().hasOptNone() &&
         !MF.getFunction().hasFnAttribute(r0::HandlerAttribute) &&
         !MF.getFrameInfo().isFrameAddressTaken();
}

void R0FrameLowering::determineCalleeSaves(MachineFunction &MF,
                                           BitVector &Saved,
                                           RegScavenger *RS) const {
  TargetFrameLowering::determineCalleeSaves(MF, Saved, RS);
  if (MF.getFunction().hasFnAttribute(Attribute::Naked))
    return;
  // A call's mask, or a global register variable, may have counted these.
  for (unsigned Reg : Saved.set_bits())
    if (R0::isUnavailable(MF, Reg))
      Saved.reset(Reg);
  if (hasFP(MF) || mayBeLarge(MF))
    Saved.set(R0::RA);
  if (hasFP(MF))
    Saved.set(R0::getFramePointer(MF));
  if (hasBasePointer(MF))
    Saved.set(R0::getBasePointer(MF));
}

void R0FrameLowering::processFunctionBeforeFrameFinalized(
    MachineFunction &MF, RegScavenger *RS) const {
  // A store to a distant slot needs a register, even when none is free.
  if (mayBeLarge(MF))
    RS->addScavengingFrameIndex(
        MF.getFrameInfo().CreateSpillStackObject(4, Align(4)));
}

StackOffset R0FrameLowering::getFrameIndexReference(const MachineFunction &MF,
                                                    int Slot,
                                                    Register &Base) const {
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  int64_t FromSP = MFI.getObjectOffset(Slot) + MFI.getStackSize();
  if (hasFP(MF)) {
    int64_t FromFP = MFI.getObjectOffset(Slot) + getFramePointerDepth(MFI);
    if (isRealigned(MF) ? MFI.isFixedObjectIndex(Slot)
                        : isInt<16>(FromFP) || !hasReservedCallFrame(MF)) {
      Base = R0::getFramePointer(MF);
      return StackOffset::getFixed(FromFP);
    }
  }
  Base = hasBasePointer(MF) ? R0::getBasePointer(MF) : MCRegister(R0::SP);
  return StackOffset::getFixed(FromSP);
}

static void realignStack(FrameBuilder &Code, Align Alignment) {
  if (isUInt<16>(Alignment.value() - 1))
    return Code.compute(R0::ANDNI, R0::SP, R0::SP, Alignment.value() - 1);
  // Through ra, so that sp never holds anything but a stack address.
  Code.compute(R0::SRLI, R0::RA, R0::SP, Log2(Alignment));
  Code.compute(R0::SLLI, R0::SP, R0::RA, Log2(Alignment));
}

void R0FrameLowering::emitPrologue(MachineFunction &MF,
                                   MachineBasicBlock &MBB) const {
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  if (MFI.getStackSize() == 0)
    return;
  if (MFI.getStackSize() > MaxFrameSize)
    MF.getFunction().getContext().diagnose(DiagnosticInfoResourceLimit(
        MF.getFunction(), "stack frame size", MFI.getStackSize(), MaxFrameSize,
        DS_Error));

  if ((hasFP(MF) && R0::isUnavailable(MF, R0::getFramePointer(MF))) ||
      (hasBasePointer(MF) && R0::isUnavailable(MF, R0::getBasePointer(MF))))
    MF.getFunction().getContext().diagnose(DiagnosticInfoUnsupported(
        MF.getFunction(),
        "too few of r16 to r28 are left for a frame that has "
        "a variable size or alignment, or whose address is taken"));

  FrameBuilder Code(MBB, MBB.begin(), MachineInstr::FrameSetup);
  int64_t First = getFirstStep(MFI);
  Code.add(R0::SP, R0::SP, -First);
  Code.describeFrame(R0::SP, First);

  for (const CalleeSavedInfo &Saved : MFI.getCalleeSavedInfo())
    Code.build(R0::STORE)
        .addReg(Saved.getReg())
        .addReg(R0::SP)
        .addImm(First + MFI.getObjectOffset(Saved.getFrameIdx()))
        .addMemOperand(R0InstrInfo::getSlotAccess(MF, Saved.getFrameIdx(),
                                                  MachineMemOperand::MOStore));
  for (const CalleeSavedInfo &Saved : MFI.getCalleeSavedInfo())
    Code.describeSave(Saved.getReg(), MFI.getObjectOffset(Saved.getFrameIdx()));

  if (hasFP(MF)) {
    Code.add(R0::getFramePointer(MF), R0::SP,
             First - getFramePointerDepth(MFI));
    Code.describeFrame(R0::getFramePointer(MF), getFramePointerDepth(MFI));
  }
  if (int64_t Rest = MFI.getStackSize() - First) {
    Code.moveFar(-Rest);
    if (!hasFP(MF))
      Code.describeFrame(R0::SP, MFI.getStackSize());
  }
  if (isRealigned(MF))
    realignStack(Code, MFI.getMaxAlign());
  if (hasBasePointer(MF))
    Code.add(R0::getBasePointer(MF), R0::SP, 0);
}

void R0FrameLowering::emitEpilogue(MachineFunction &MF,
                                   MachineBasicBlock &MBB) const {
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  if (MFI.getStackSize() == 0)
    return;

  MachineBasicBlock::iterator At = MBB.getFirstTerminator();
  FrameBuilder Code(MBB, At, MachineInstr::FrameDestroy, MBB.findDebugLoc(At));
  int64_t First = getFirstStep(MFI);
  int64_t Rest = MFI.getStackSize() - First;
  if (hasFP(MF) && (Rest || isRealigned(MF) || MFI.hasVarSizedObjects()))
    Code.add(R0::SP, R0::getFramePointer(MF),
             getFramePointerDepth(MFI) - First);
  else
    Code.moveFar(Rest);
  if (hasFP(MF) || Rest)
    Code.describeFrame(R0::SP, First);

  for (const CalleeSavedInfo &Saved : MFI.getCalleeSavedInfo())
    Code.build(R0::LOAD)
        .addDef(Saved.getReg())
        .addReg(R0::SP)
        .addImm(First + MFI.getObjectOffset(Saved.getFrameIdx()))
        .addMemOperand(R0InstrInfo::getSlotAccess(MF, Saved.getFrameIdx(),
                                                  MachineMemOperand::MOLoad));
  Code.add(R0::SP, R0::SP, First);
  Code.describeFrame(R0::SP, 0);
  Code.describeRestores();
}

void R0FrameLowering::resetCFIToInitialState(MachineBasicBlock &MBB) const {
  FrameBuilder Code(MBB, MBB.begin(), MachineInstr::NoFlags);
  Code.describeFrame(R0::SP, 0);
  Code.describeRestores();
}

MachineBasicBlock::iterator R0FrameLowering::eliminateCallFramePseudoInstr(
    MachineFunction &MF, MachineBasicBlock &MBB,
    MachineBasicBlock::iterator MI) const {
  if (!hasReservedCallFrame(MF)) {
    FrameBuilder Code(MBB, MI, MachineInstr::NoFlags, MI->getDebugLoc());
    int Direction = MI->getOpcode() == R0::ADJCALLSTACKDOWN ? -1 : 1;
    // In steps, which need no register. Each makes room for 8,190 stores.
    for (int64_t Left = alignTo(MI->getOperand(0).getImm(), getStackAlign());
         Left > 0; Left -= MaxStep)
      Code.add(R0::SP, R0::SP, Direction * std::min(Left, MaxStep));
  }
  return MBB.erase(MI);
}
