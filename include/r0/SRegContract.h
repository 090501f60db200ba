//===- SRegContract.h - SRegs in LLVM IR and in objects ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What <r0/sreg.h>, clang, the backend and the depth report must agree on.
// docs/sregs.md specifies it.
//
//===----------------------------------------------------------------------===//

#ifndef R0_SREGCONTRACT_H
#define R0_SREGCONTRACT_H

#include "llvm/ADT/StringRef.h"
#include <optional>

namespace r0::sreg {

/// The functions that stand for SReg operations. None is ever defined.
enum class Operation {
  Request,
  Issue,
  Init,
  Wait,
  Poll,
  Index,
  Depth,
  Begin,
  End,
  // The backend makes the rest, and they are no part of the contract.
  Declare,
  Address,
  Mark,
};

inline constexpr llvm::StringLiteral OperationPrefix = "__r0_sreg_";
inline constexpr llvm::StringLiteral OperationNames[] = {
    "__r0_sreg_request", "__r0_sreg_issue",   "__r0_sreg_init",
    "__r0_sreg_wait",    "__r0_sreg_poll",    "__r0_sreg_index",
    "__r0_sreg_depth",   "__r0_sreg_begin",   "__r0_sreg_end",
    "__r0_sreg_declare", "__r0_sreg_address", "__r0_sreg_mark"};

constexpr llvm::StringRef getName(Operation Op) {
  return OperationNames[static_cast<unsigned>(Op)];
}

inline std::optional<Operation> getOperation(llvm::StringRef Name) {
  if (Name.starts_with(OperationPrefix))
    for (unsigned I = 0; I != std::size(OperationNames); ++I)
      if (Name == OperationNames[I])
        return static_cast<Operation>(I);
  return std::nullopt;
}

/// The tag of the struct behind SReg.
inline constexpr llvm::StringLiteral RecordName = "__sreg";

/// clang annotates each automatic SReg with this, followed by its name.
inline constexpr llvm::StringLiteral AnnotationPrefix = "r0.sreg:";

/// With this named metadata, clang promises that it has annotated them all.
inline constexpr llvm::StringLiteral AllAnnotatedMetadata = "r0.sreg.annotated";

inline constexpr unsigned MaxDeviceKind = 63;

/// The section that describes each function's SReg frame, in words: the
/// address of its end, its peak depth, a count, and that many pairs of a callee
/// and the depth held across the call.
inline constexpr llvm::StringLiteral FrameSection = ".sreg_frames";

/// What may stand in FrameSection in place of a callee.
enum FrameKey : uint32_t {
  /// Any that is called through a pointer.
  AnyCallee = 0xFFFFFFFF,
  /// Paired with the function's size in bytes.
  SizeKey = 0xFFFFFFFE,
  // Inline assembly shows as more instructions than these two count.
  /// Paired with the count of instructions that write ssp.
  MovesKey = 0xFFFFFFFD,
  /// Paired with the count of calls, jumps through a register, and jumps to
  /// other functions.
  TransfersKey = 0xFFFFFFFC,
};

} // namespace r0::sreg

#endif // R0_SREGCONTRACT_H
