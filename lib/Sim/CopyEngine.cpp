//===- CopyEngine.cpp - The built-in DMA engine ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It has no privileges: it uses the interface that users' engines do.
//
//===----------------------------------------------------------------------===//

#include "CopyEngine.h"
#include "Support.h"
#include "llvm/Support/MathExtras.h"
#include <cstring>
#include <numeric>

using namespace r0::sim;

static uint8_t *mapOrTrap(R0Request *Request, R0BufferRole Role) {
  uint32_t Address = Role == R0Source ? Request->B : Request->A;
  void *Bytes = Request->Map(Request, Address, Request->C, Role);
  if (!Bytes) {
    std::string Message = llvm::formatv("cannot {0} {1} bytes at {2}",
                                        Role == R0Source ? "read" : "write",
                                        Request->C, hex(Address));
    Request->Trap(Request, Message.c_str());
  }
  return static_cast<uint8_t *>(Bytes);
}

static uint32_t startCopy(R0Request *Request) {
  mapOrTrap(Request, R0Source);
  mapOrTrap(Request, R0Destination);
  // A copy onto itself is well defined, and sums the buffer.
  if (Request->A != Request->B &&
      Range::ofSize(Request->A, Request->C)
          .overlaps(Range::ofSize(Request->B, Request->C))) {
    std::string Message = llvm::formatv(
        "its destination at {0} overlaps the source at {1}, which is in flight",
        hex(Request->A), hex(Request->B));
    Request->Trap(Request, Message.c_str());
  }
  uint64_t Bandwidth = *static_cast<const uint64_t *>(Request->Context);
  return Bandwidth ? llvm::divideCeil(Request->C, Bandwidth) : 0;
}

static uint32_t finishCopy(R0Request *Request) {
  const uint8_t *From = mapOrTrap(Request, R0Source);
  uint8_t *To = mapOrTrap(Request, R0Destination);
  std::memmove(To, From, Request->C);
  return std::accumulate(To, To + Request->C, uint32_t(0));
}

R0Device r0::sim::makeCopyEngine(const uint64_t &Bandwidth) {
  return {
      R0_DEVICE_VERSION, "copy",          const_cast<uint64_t *>(&Bandwidth),
      startCopy,         finishCopy,      /*Open=*/nullptr,
      /*Close=*/nullptr, /*Wake=*/nullptr};
}
