//===- R0SRegFrame.cpp - Lay out a function's SReg frame ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads the markers of R0SRegMarkers, finds each SReg's lifetime, assigns its
// slots, and adds the moves of ssp and the drains. It needs SSA form, and runs
// before register allocation, to which handles are then ordinary values.
//
//   SREG_MARK Dirty, 0                   addi   ssp, ssp, 8
//   %h = SREG_ADDRESS 0, 0               addi   %h, ssp, -8
//   sreq (%h), ...                       sreq   (%h), ...
//   call work                            call   work
//   SREG_MARK End, 0                     sclear -8(ssp)
//   ret                                  addi   ssp, ssp, -8
//                                        ret
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0MCTargetDesc.h"
#include "R0SReg.h"
#include "R0SRegEmitter.h"
#include "R0SRegIR.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace r0::sreg;

static cl::opt<LayoutKind> LayoutOption(
    "r0-sreg-layout", cl::init(LayoutKind::Packed),
    cl::desc("How a function holds its SRegs"),
    cl::values(clEnumValN(LayoutKind::Frame, "frame",
                          "all of them, for the whole call"),
               clEnumValN(LayoutKind::Early, "early",
                          "all from entry, each until its last use"),
               clEnumValN(LayoutKind::Packed, "packed",
                          "each while it is live, sharing slots (default)")));

namespace {

/// A machine function as the layout algorithms see it.
struct FunctionModel {
  FunctionModel(MachineFunction &MF, const MachineLoopInfo &Loops);

  FlowGraph Graph;
  R0SRegSites Sites;
  SmallVector<StringRef> Names;
};

class R0SRegFrame final : public MachineFunctionPass {
public:
  static char ID;
  R0SRegFrame() : MachineFunctionPass(ID) {}

  bool runOnMachineFunction(MachineFunction &MF) override;

  MachineFunctionProperties getRequiredProperties() const override {
    return MachineFunctionProperties().set(
        MachineFunctionProperties::Property::IsSSA);
  }
};

} // namespace

static bool declaresSReg(const MachineBasicBlock &MBB) {
  return any_of(MBB, [](const MachineInstr &MI) {
    return MI.getOpcode() == R0::SREG_DECLARE;
  });
}

static bool isEnd(const MachineInstr &MI) {
  return MI.getOpcode() == R0::SREG_MARK &&
         static_cast<EventKind>(MI.getOperand(0).getImm()) == EventKind::End;
}

static std::optional<Event> getEvent(const MachineInstr &MI) {
  if (MI.isReturn())
    return Event{EventKind::Return};
  // The library functions that the compiler itself calls, for soft float and
  // the like, seldom hold SRegs. They are not worth lowering ssp for.
  if ((MI.isCall() && !MI.getOperand(0).isSymbol()) ||
      MI.getOpcode() == R0::SSP_READ ||
      (MI.isInlineAsm() && MI.getParent()->hasEHPadSuccessor()))
    return Event{EventKind::Call};
  if (MI.getOpcode() != R0::SREG_MARK)
    return std::nullopt;

  auto End = MI.getParent()->instr_end();
  auto Next = next_nodbg(MI.getIterator(), End);
  return Event{static_cast<EventKind>(MI.getOperand(0).getImm()),
               static_cast<unsigned>(MI.getOperand(1).getImm()),
               static_cast<int>(MI.getOperand(2).getImm()),
               isEnd(MI) && Next != End && isEnd(*Next)};
}

FunctionModel::FunctionModel(MachineFunction &MF,
                             const MachineLoopInfo &Loops) {
  for (MachineBasicBlock &MBB : MF) {
    Block &B = Graph.Blocks.emplace_back();
    std::vector<MachineInstr *> &BlockSites = Sites.emplace_back();
    for (MachineInstr &MI : MBB) {
      if (MI.getOpcode() == R0::SREG_DECLARE) {
        Graph.Sizes.push_back(MI.getOperand(0).getImm());
        Names.push_back(MI.getOperand(1).getSymbolName());
      } else if (!B.Events.empty() &&
                 B.Events.back().Kind == EventKind::Return) {
        // The frame is gone before the call that leaves the function.
        break;
      } else if (std::optional<Event> E = getEvent(MI)) {
        B.Events.push_back(*E);
        BlockSites.push_back(&MI);
      }
    }
    B.MayUnwind = MBB.hasEHPadSuccessor();
    for (const MachineBasicBlock *Next : MBB.successors())
      B.Successors.push_back(Next->getNumber());
  }

  for (const MachineLoop *Loop : Loops.getLoopsInPreorder()) {
    std::vector<unsigned> &Blocks = Graph.Loops.emplace_back();
    for (const MachineBasicBlock *MBB : Loop->blocks())
      Blocks.push_back(MBB->getNumber());
  }
}

static void describeFrame(MachineFunction &MF, const FunctionModel &Model,
                          const Layout &Frame, unsigned Peak) {
  MachineOptimizationRemarkEmitter(MF, nullptr).emit([&] {
    MachineOptimizationRemarkAnalysis Remark(
        "r0-sreg", "SRegFrame", MF.getFunction().getSubprogram(), &MF.front());
    Remark << ore::NV("Function", &MF.getFunction()) << " holds at most "
           << ore::NV("Peak", Peak) << (Peak == 1 ? " SReg" : " SRegs");
    if (Model.Graph.callsSetjmp())
      Remark << ", pinned by setjmp";
    for (auto [SReg, Name] : enumerate(Model.Names)) {
      unsigned Slot = Frame.Slots[SReg], Size = Model.Graph.Sizes[SReg];
      Remark << (SReg ? ", " : ": ") << ore::NV("SReg", Name);
      if (!Frame.EverHeld[SReg])
        Remark << " unused";
      else if (Size <= 1)
        Remark << " in slot " << ore::NV("Slot", Slot);
      else
        Remark << " in slots " << ore::NV("Slot", Slot) << " to "
               << ore::NV("LastSlot", Slot + Size - 1);
    }
    return Remark;
  });
}

bool R0SRegFrame::runOnMachineFunction(MachineFunction &MF) {
  if (none_of(MF, declaresSReg))
    return false;

  // These are not required as analyses, so that other functions pay nothing.
  MF.RenumberBlocks();
  MachineDominatorTree Dominators(MF);
  MachineLoopInfo Loops(Dominators);

  FunctionModel Model(MF, Loops);
  unsigned Granule = getGranule(*MF.getFunction().getParent());
  std::vector<State> States = computeEntryStates(Model.Graph);
  Layout Frame = computeLayout(Model.Graph, States, LayoutOption);
  Plan Steps = computePlan(Model.Graph, States, Frame, Granule);
  describeFrame(MF, Model, Frame, Steps.Peak);
  emitR0SRegPlan(MF, Dominators, Loops, Model.Sites, Frame, Steps, Granule);
  return true;
}

char R0SRegFrame::ID = 0;

INITIALIZE_PASS(R0SRegFrame, "r0-sreg-frame", "R0 SReg frame layout", false,
                false)

FunctionPass *llvm::createR0SRegFramePass() { return new R0SRegFrame(); }
