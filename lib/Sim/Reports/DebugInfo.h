//===- DebugInfo.h - Source lines and unwinding -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_REPORTS_DEBUGINFO_H
#define R0_LIB_SIM_REPORTS_DEBUGINFO_H

#include "Executable.h"
#include "llvm/DebugInfo/DIContext.h"

namespace llvm {
class DWARFContext;
namespace dwarf {
class FDE;
} // namespace dwarf
} // namespace llvm

namespace r0::sim {

class Memory;

/// The registers of one function's activation.
struct Frame {
  /// The instruction that it is executing: in a caller, the call.
  uint32_t PC;
  /// Where the CFI of a handler keeps the address that it returns to.
  static constexpr unsigned PCColumn = 32;
  std::array<uint32_t, PCColumn + 1> Regs = {};
  /// Whether it is the innermost, or was interrupted, and so is in no call.
  bool WasStopped = true;
};

/// Reads the program's DWARF. What is missing or malformed is just unknown.
class DebugInfo {
public:
  explicit DebugInfo(const Executable &Program);
  ~DebugInfo();

  /// Its Line is 0 if it is unknown.
  llvm::DILineInfo getLine(uint32_t Address) const;

  /// The same, and then for each function into which it was inlined.
  llvm::DIInliningInfo getInlinedLines(uint32_t Address) const;

  /// The caller of \p Callee. One with no CFI is unwound only if it was
  /// stopped, as a leaf.
  std::optional<Frame> unwind(const Frame &Callee, const Memory &Mem) const;

private:
  const llvm::dwarf::FDE *findFDE(uint32_t Address) const;

  const Executable &Program;
  std::unique_ptr<llvm::DWARFContext> Context;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_REPORTS_DEBUGINFO_H
