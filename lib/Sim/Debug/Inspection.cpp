//===- Inspection.cpp - Registers and memory for a debugger ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Debug/Inspection.h"

using namespace llvm;
using namespace r0::sim;

std::string r0::sim::describeRegisters() {
  std::string XML = "<?xml version='1.0'?>\n<target version='1.0'>\n"
                    "<architecture>r0</architecture>\n"
                    "<feature name='org.gnu.gdb.r0.cpu'>\n";
  unsigned Number = 0;
  auto Add = [&](const Twine &Name, StringRef Type, StringRef Rest = "") {
    XML += formatv("<reg name=\"{0}\" bitsize=\"32\" regnum=\"{1}\" "
                   "type=\"{2}\"{3}/>\n",
                   Name, Number++, Type, Rest);
  };
  while (Number != SSP - 1)
    Add("r" + std::to_string(Number), "int32");
  for (const char *Name : {"fp", "ssp", "sp"})
    Add(Name, "data_ptr");
  for (const char *Name : {"ra", "pc"})
    Add(Name, "code_ptr");
  XML += "</feature>\n<feature name='org.gnu.gdb.r0.control'>\n";
  // What a function called from the debugger does to these is meant to last.
#define ADD_CONTROL(Enumerator, Name)                                          \
  Add(#Name, "uint32", R"( group="system" save-restore="no")");
  R0_CONTROL_REGISTERS(ADD_CONTROL)
#undef ADD_CONTROL
  return XML + "</feature>\n</target>\n";
}

uint32_t r0::sim::readRegister(const Machine &M, unsigned Number) {
  if (Number >= FirstControlNumber)
    return M.CPU.Control[Number - FirstControlNumber];
  return Number == PCNumber ? M.CPU.PC : M.CPU.Regs[Number];
}

void r0::sim::writeRegister(Machine &M, unsigned Number, uint32_t Value) {
  if (Value == readRegister(M, Number))
    return;
  if (Number >= FirstControlNumber) {
    M.swapControl(R0Control(Number - FirstControlNumber), Value);
  } else if (Number == PCNumber) {
    M.CPU.PC = Value;
    M.CPU.IsAsleep = false;
  } else if (Number) {
    M.CPU.Regs[Number] = Value;
  }
}

std::string r0::sim::readMemory(const Machine &M, Range Bytes) {
  if (M.Mem.allows(Access::Load, Bytes))
    return {M.Mem.at(Bytes.Begin), M.Mem.at(Bytes.Begin) + Bytes.size()};
  std::string Result;
  for (uint64_t At = Bytes.Begin; At != Bytes.End; ++At) {
    if (SRegWindow.contains(At)) {
      auto [Pending, Value] = M.SRegs.getSlot(alignDown(At, SRegSlotSize));
      Result += char(Make_64(Value, Pending) >> At % SRegSlotSize * 8);
    } else if (M.Mem.allows(Access::Load, Range::ofSize(At, 1))) {
      Result += char(*M.Mem.at(At));
    } else {
      break;
    }
  }
  return Result;
}

bool r0::sim::writeMemory(Machine &M, uint32_t Address, StringRef Bytes) {
  Range Place = Range::ofSize(Address, Bytes.size());
  if (!M.Mem.allows(Access::Load, Place))
    return false;
  M.Mem.willWrite(Place);
  copy(Bytes, M.Mem.at(Address));
  return true;
}
