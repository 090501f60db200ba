//===- AllocationChecker.h - Prove an allocation right ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// -coloring-verify proves that, on every path, each instruction reads the
// values that it read before register allocation. It compares the code before
// with the code after, and uses none of the allocator's analyses.
//
// The function must be out of SSA form. Between the two looks at it, an
// allocator may assign registers, add and remove copies, spill, reload, fold,
// rematerialise, commute, erase dead code and split edges. What the target's
// hooks build for those jobs is trusted to mean what the hooks say.
//
//   before           after                 verdict
//   %1 = load        $r1 = load
//   call             call
//   store %1         store $r1             $r1 does not hold %1
//
//===----------------------------------------------------------------------===//

#ifndef R0_ALLOCATIONCHECKER_H
#define R0_ALLOCATIONCHECKER_H

#include <memory>

namespace llvm {
class FunctionPass;
class MachineFunction;
class VirtRegMap;
} // namespace llvm

namespace llvm::coloring {

class Snapshot;

/// Whether -coloring-verify was given.
bool shouldCheckAllocation();

class AllocationChecker {
public:
  /// Records \p MF as it is before allocation.
  explicit AllocationChecker(MachineFunction &MF);
  ~AllocationChecker();

  /// Reports the first fault as an error. Call it once. \p VRM is needed only
  /// if virtual registers have yet to be rewritten.
  void check(const VirtRegMap *VRM = nullptr);

private:
  MachineFunction &MF;
  std::unique_ptr<Snapshot> Before;
};

/// A target checks any allocator by adding one of these before allocation and
/// the other after rewriting.
FunctionPass *createAllocationRecordPass();
FunctionPass *createAllocationCheckPass();

} // namespace llvm::coloring

#endif // R0_ALLOCATIONCHECKER_H
