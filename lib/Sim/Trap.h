//===- Trap.h - Why an instruction did not complete -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Throughout the machine, an llvm::Error stops the instruction in hand. A Trap
// is one that the hardware has too, and that a handler may take. Any other is a
// misuse that only the simulator can see, and ends the run.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_TRAP_H
#define R0_LIB_SIM_TRAP_H

#include "Support.h"
#include "r0/Hardware.h"

namespace r0::sim {

class Trap : public llvm::ErrorInfo<Trap> {
public:
  static inline char ID;

  Trap(R0Cause Cause, uint32_t Address, std::string Message = {})
      : Cause(Cause), Address(Address), Message(std::move(Message)) {}

  void log(llvm::raw_ostream &OS) const override { OS << Message; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  R0Cause Cause;
  /// For the control register `addr`.
  uint32_t Address;
  std::string Message;
};

template <typename... Types>
llvm::Error makeTrap(R0Cause Cause, uint32_t Address, const char *Format,
                     Types &&...Values) {
  return llvm::make_error<Trap>(
      Cause, Address, llvm::formatv(Format, std::forward<Types>(Values)...));
}

} // namespace r0::sim

#endif // R0_LIB_SIM_TRAP_H
