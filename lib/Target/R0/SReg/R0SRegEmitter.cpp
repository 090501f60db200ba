//===- R0SRegEmitter.cpp - Carry out an SReg plan -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every slot is first named by an SREG_ADDRESS whose offset is from the frame's
// base. Once all the moves of ssp are in place, those become offsets from ssp.
//
//===----------------------------------------------------------------------===//

#include "R0SRegEmitter.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "R0SRegHeights.h"
#include "r0/ABI.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include <map>

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

/// More clears in a row than this become a loop.
static constexpr int MaxUnrolledClears = 8;

/// Keeping a handle across a call costs three instructions: one to make it, and
/// two to save and restore its register.
static constexpr unsigned MaxUnsharedUses = 2;

namespace {

class Emitter {
public:
  Emitter(MachineFunction &MF, unsigned Granule)
      : MF(MF), MRI(MF.getRegInfo()), TII(*MF.getSubtarget().getInstrInfo()),
        Granule(Granule) {}

  void placeAddresses(MachineDominatorTree &Dominators,
                      const MachineLoopInfo &Loops, const Layout &Frame);
  /// Returns the block that holds \p Before afterwards.
  MachineBasicBlock *emit(MachineBasicBlock &Block,
                          MachineBasicBlock::iterator Before, const Action &A);
  void resolvePseudos();

private:
  void insertAt(MachineBasicBlock &Block, MachineBasicBlock::iterator Before) {
    MBB = &Block;
    Point = Before;
    Loc = Block.findDebugLoc(Before);
  }
  MachineInstrBuilder build(unsigned Opcode) {
    return BuildMI(*MBB, Point, Loc, TII.get(Opcode));
  }
  Register newRegister() {
    return MRI.createVirtualRegister(
        MF.getSubtarget().getRegisterInfo()->getRegClass(R0::GPRRegClassID));
  }
  Register buildAddress(int32_t Bytes);
  void shareAddress(int32_t Bytes, MachineBasicBlock &Block,
                    ArrayRef<MachineOperand *> Uses);
  void buildMove(int Slots);
  void buildClearLoop(const Action &A);
  void resolveAddress(MachineInstr &Address, int Height);

  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const TargetInstrInfo &TII;
  unsigned Granule;
  MachineBasicBlock *MBB = nullptr;
  MachineBasicBlock::iterator Point;
  DebugLoc Loc;
  /// For placeAddresses: each block's exit, and each instruction's position.
  std::vector<MachineBasicBlock::iterator> Exits;
  DenseMap<const MachineInstr *, unsigned> Order;
};

} // namespace

/// The first instruction that can leave \p Block, or else its end.
static MachineBasicBlock::iterator findExit(MachineBasicBlock &Block) {
  // An invoke lies between the block's last two labels.
  auto Labels =
      make_filter_range(reverse(Block), std::mem_fn(&MachineInstr::isEHLabel));
  if (Block.hasEHPadSuccessor() && hasNItemsOrMore(Labels, 2))
    return *std::next(Labels.begin());
  return find_if(Block, [](const MachineInstr &MI) {
    return MI.isTerminator() || MI.getOpcode() == R0::INLINEASM_BR;
  });
}

/// The base register of an instruction that adds its own offset to a handle.
static MachineOperand *getFoldableBase(MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case R0::SWAIT:
  case R0::SPOLL:
    return &MI.getOperand(1);
  case R0::SCLEAR:
    return &MI.getOperand(0);
  default:
    return nullptr;
  }
}

Register Emitter::buildAddress(int32_t Bytes) {
  Register Handle = newRegister();
  build(R0::SREG_ADDRESS).addDef(Handle).addImm(0).addImm(Bytes);
  return Handle;
}

/// The block by whose end, or in which, \p Use needs its value.
static MachineBasicBlock *getBlock(MachineOperand &Use) {
  MachineInstr &User = *Use.getParent();
  return User.isPHI() ? User.getOperand(Use.getOperandNo() + 1).getMBB()
                      : User.getParent();
}

/// Gives \p Uses one handle, made as late in \p Block as they allow.
void Emitter::shareAddress(int32_t Bytes, MachineBasicBlock &Block,
                           ArrayRef<MachineOperand *> Uses) {
  Register Handle = newRegister();
  for (MachineOperand *Use : Uses) {
    MRI.constrainRegClass(Handle, MRI.getRegClass(Use->getReg()));
    Use->setReg(Handle);
    Use->setIsKill(false);
  }
  MachineBasicBlock::iterator First = Exits[Block.getNumber()];
  for (MachineOperand *Use : Uses)
    if (MachineInstr *User = Use->getParent();
        User->getParent() == &Block && !User->isPHI() &&
        (First == Block.end() || Order.at(User) < Order.at(&*First)))
      First = User;
  insertAt(Block, First);
  build(R0::SREG_ADDRESS).addDef(Handle).addImm(0).addImm(Bytes);
}

/// Makes the handles again, from the frame's base. One with few uses is made at
/// each, which spares a register. Any other is made once, outside all loops.
void Emitter::placeAddresses(MachineDominatorTree &Dominators,
                             const MachineLoopInfo &Loops,
                             const Layout &Frame) {
  SmallVector<MachineInstr *> Addresses;
  for (MachineBasicBlock &Block : MF) {
    Exits.push_back(findExit(Block));
    for (MachineInstr &MI : Block) {
      Order.try_emplace(&MI, Order.size());
      if (MI.getOpcode() == R0::SREG_ADDRESS)
        Addresses.push_back(&MI);
    }
  }

  std::map<int32_t, SmallVector<MachineOperand *>> UsesByOffset;
  for (MachineInstr *Address : Addresses) {
    Register Handle = Address->getOperand(0).getReg();
    int32_t Bytes = Address->getOperand(2).getImm() +
                    Frame.Slots[Address->getOperand(1).getImm()] * SRegSlotSize;
    MRI.markUsesInDebugValueAsUndef(Handle);
    for (MachineOperand &Use :
         make_early_inc_range(MRI.use_nodbg_operands(Handle)))
      if (getFoldableBase(*Use.getParent()) ||
          !Dominators.isReachableFromEntry(getBlock(Use)))
        shareAddress(Bytes, *getBlock(Use), &Use);
      else
        UsesByOffset[Bytes].push_back(&Use);
    Address->eraseFromParent();
  }

  for (auto &[Bytes, Uses] : UsesByOffset) {
    MachineBasicBlock *Common = getBlock(*Uses.front());
    bool IsInLoop = false;
    for (MachineOperand *Use : Uses) {
      Common = Dominators.findNearestCommonDominator(Common, getBlock(*Use));
      IsInLoop |= Loops.getLoopDepth(getBlock(*Use)) != 0;
    }
    while (Loops.getLoopFor(Common))
      Common = Dominators.getNode(Common)->getIDom()->getBlock();

    if (IsInLoop || Uses.size() > MaxUnsharedUses)
      shareAddress(Bytes, *Common, Uses);
    else
      for (MachineOperand *Use : Uses)
        shareAddress(Bytes, *getBlock(*Use), Use);
  }
}

void Emitter::buildMove(int Slots) {
  // Whole granules, since a handler may start from any value of ssp.
  int MaxStep = alignDown(INT16_MAX / SRegSlotSize, Granule);
  while (Slots) {
    int Step = std::clamp(Slots, -MaxStep, MaxStep);
    build(R0::SSP_MOVE)
        .addDef(R0::SSP)
        .addReg(R0::SSP)
        .addImm(Step * static_cast<int>(SRegSlotSize));
    Slots -= Step;
  }
}

void Emitter::buildClearLoop(const Action &A) {
  Register First = buildAddress(A.Slot * SRegSlotSize);
  Register Limit = buildAddress((A.Slot + A.Count * Granule) * SRegSlotSize);

  MachineBasicBlock *Head = MBB;
  MachineBasicBlock *Loop = MF.CreateMachineBasicBlock(Head->getBasicBlock());
  MachineBasicBlock *Rest = MF.CreateMachineBasicBlock(Head->getBasicBlock());
  MF.insert(std::next(Head->getIterator()), Loop);
  MF.insert(std::next(Loop->getIterator()), Rest);
  Rest->splice(Rest->end(), Head, Point, Head->end());
  Rest->transferSuccessorsAndUpdatePHIs(Head);
  Head->addSuccessor(Loop);
  Loop->addSuccessor(Loop);
  Loop->addSuccessor(Rest);

  Register This = newRegister(), Next = newRegister();
  MBB = Loop;
  Point = Loop->end();
  build(R0::PHI).addDef(This).addReg(First).addMBB(Head).addReg(Next).addMBB(
      Loop);
  build(R0::SCLEAR).addReg(This).addImm(0);
  build(R0::ADDI).addDef(Next).addReg(This).addImm(Granule * SRegSlotSize);
  build(R0::BNE).addReg(Next).addReg(Limit).addMBB(Loop);
  MBB = Rest;
}

MachineBasicBlock *Emitter::emit(MachineBasicBlock &Block,
                                 MachineBasicBlock::iterator Before,
                                 const Action &A) {
  insertAt(Block, Before);
  if (A.Kind == Action::Move) {
    buildMove(A.Count);
  } else if (A.Kind == Action::Drain) {
    Register Handle = buildAddress(A.Slot * SRegSlotSize);
    build(R0::SWAIT).addDef(R0::Zero, RegState::Dead).addReg(Handle).addImm(0);
  } else if (A.Count > MaxUnrolledClears) {
    buildClearLoop(A);
  } else {
    for (int I = 0; I != A.Count; ++I) {
      Register Handle = buildAddress((A.Slot + I * Granule) * SRegSlotSize);
      build(R0::SCLEAR).addReg(Handle).addImm(0);
    }
  }
  return MBB;
}

void Emitter::resolveAddress(MachineInstr &Address, int Height) {
  insertAt(*Address.getParent(), Address);
  Register Handle = Address.getOperand(0).getReg();
  uint32_t Offset = Address.getOperand(2).getImm() - Height;
  Register Base = R0::SSP;
  if (uint16_t Upper = getHi16(Offset)) {
    Register Far = newRegister();
    Base = newRegister();
    build(R0::LUI).addDef(Far).addImm(Upper);
    build(R0::ADD).addDef(Base).addReg(R0::SSP).addReg(Far);
  }

  // placeAddresses and emit put such a user directly after its own address.
  MachineInstr *User = Address.getNextNode();
  MachineOperand *Use = User ? getFoldableBase(*User) : nullptr;
  if (Use && Use->getReg() == Handle) {
    Use->setReg(Base);
    Use->setIsKill(false);
    User->getOperand(Use->getOperandNo() + 1).setImm(getLo16(Offset));
  } else {
    build(R0::ADDI).addDef(Handle).addReg(Base).addImm(getLo16(Offset));
  }
}

void Emitter::resolvePseudos() {
  forEachSRegHeight(MF, [&](MachineInstr &MI, int Height) {
    if (MI.getOpcode() == R0::SREG_ADDRESS)
      resolveAddress(MI, Height);
    if (is_contained({R0::SREG_ADDRESS, R0::SREG_MARK, R0::SREG_DECLARE},
                     MI.getOpcode()))
      MI.eraseFromParent();
  });
}

void llvm::emitR0SRegPlan(MachineFunction &MF, MachineDominatorTree &Dominators,
                          const MachineLoopInfo &Loops,
                          const R0SRegSites &Sites, const Layout &Frame,
                          const Plan &Plan, unsigned Granule) {
  Emitter E(MF, Granule);
  E.placeAddresses(Dominators, Loops, Frame);
  for (auto [Number, Actions] : enumerate(Plan.Actions)) {
    MachineBasicBlock *Block = MF.getBlockNumbered(Number);
    for (const Action &A : Actions) {
      bool IsAtEnd = A.Before == Sites[Number].size();
      Block = E.emit(*Block,
                     IsAtEnd ? findExit(*Block) : Sites[Number][A.Before], A);
    }
  }
  E.resolvePseudos();
}
