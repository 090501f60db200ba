//===- CInterface.cpp - What r0/Simulator.h declares ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options.h"
#include "Simulation.h"
#include "r0/Simulator.h"

using namespace llvm;
using namespace r0::sim;

struct R0Simulator {
  std::unique_ptr<Simulation> Owner;
  Machine &M = Owner->getMachine();
  Outcome Last = {Outcome::Paused};

  R0Stop record(Outcome End) {
    Last = std::move(End);
    switch (Last.Kind) {
    case Outcome::Exited:
      return R0Exited;
    case Outcome::Trapped:
      return R0Trapped;
    case Outcome::OutOfCycles:
      return R0OutOfCycles;
    default:
      return R0Paused;
    }
  }
};

static Expected<std::unique_ptr<Simulation>> open(const char *const *Words) {
  const char *const *End = Words;
  while (*End)
    ++End;
  Expected<Config> Options = parseOptions({Words, End});
  if (!Options)
    return Options.takeError();
  return Simulation::open(std::move(*Options));
}

R0Simulator *R0SimOpen(const char *const *Words, char *Error,
                       size_t ErrorSize) {
  auto Opened = open(Words);
  if (Opened)
    return new R0Simulator{std::move(*Opened)};
  std::snprintf(Error, ErrorSize, "%s", toString(Opened.takeError()).c_str());
  return nullptr;
}

void R0SimClose(R0Simulator *Sim) { delete Sim; }

R0Stop R0SimStep(R0Simulator *Sim) { return Sim->record(Sim->M.step()); }

R0Stop R0SimRun(R0Simulator *Sim, uint64_t Cycles) {
  return Sim->record(Sim->M.run(SaturatingAdd(R0SimGetCycles(Sim), Cycles)));
}

int R0SimGetExitStatus(const R0Simulator *Sim) { return Sim->Last.Status; }

R0Cause R0SimGetCause(const R0Simulator *Sim) { return Sim->Last.Cause; }

const char *R0SimGetMessage(const R0Simulator *Sim) {
  return Sim->Last.Message.c_str();
}

uint64_t R0SimGetCycles(const R0Simulator *Sim) {
  return Sim->M.Counts.getCycles();
}

uint64_t R0SimGetInstructions(const R0Simulator *Sim) {
  return Sim->M.Counts.Instructions;
}

void R0SimGetState(const R0Simulator *Sim, R0State *Result) {
  const State &CPU = Sim->M.CPU;
  *Result = {};
  std::copy_n(CPU.Regs, std::size(Result->Regs), Result->Regs);
  Result->PC = CPU.PC;
  copy(CPU.Control, Result->Control);
}

void R0SimSetState(R0Simulator *Sim, const R0State *New) {
  State &CPU = Sim->M.CPU;
  for (unsigned Number = 0; Number != R0ControlCount; ++Number)
    if (CPU.Control[Number] != New->Control[Number])
      Sim->M.swapControl(R0Control(Number), New->Control[Number]);
  copy(drop_begin(New->Regs), CPU.Regs + 1);
  CPU.PC = New->PC;
}

int R0SimReadMemory(const R0Simulator *Sim, uint32_t Address, void *Bytes,
                    uint32_t Size) {
  if (!Sim->M.Mem.allows(Access::Load, Range::ofSize(Address, Size)))
    return 0;
  std::memcpy(Bytes, Sim->M.Mem.at(Address), Size);
  return 1;
}

int R0SimWriteMemory(R0Simulator *Sim, uint32_t Address, const void *Bytes,
                     uint32_t Size) {
  Memory &Mem = Sim->M.Mem;
  if (!Mem.allows(Access::Load, Range::ofSize(Address, Size)))
    return 0;
  Mem.willWrite(Range::ofSize(Address, Size));
  std::memcpy(Mem.at(Address), Bytes, Size);
  return 1;
}

int R0SimReadSReg(const R0Simulator *Sim, uint32_t Index, uint32_t *Pending,
                  uint32_t *Value) {
  if (Index >= Sim->M.CPU.Control[R0ControlSlots])
    return 0;
  SRegUnit::Slot Found =
      Sim->M.SRegs.getSlot(SRegWindow.Begin + Index * r0::SRegSlotSize);
  *Pending = Found.Pending;
  *Value = Found.Value;
  return 1;
}

int R0SimFindSymbol(const R0Simulator *Sim, const char *Name,
                    uint32_t *Address) {
  std::optional<uint32_t> Found = Sim->M.Program.findSymbol(Name);
  if (Found)
    *Address = *Found;
  return Found.has_value();
}

int R0SimInterrupt(R0Simulator *Sim, uint32_t Line) {
  if (Line >= R0_LINES)
    return 0;
  Sim->M.Lines.raise(Line);
  return 1;
}
