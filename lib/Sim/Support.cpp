//===- Support.cpp - Helpers of the whole simulator -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support.h"
#include "llvm/Support/Errno.h"
#include <sys/mman.h>

using namespace llvm;
using namespace r0::sim;

std::string r0::sim::printable(StringRef Text) {
  std::string Result;
  for (unsigned char C : Text)
    if (C < ' ' || C == 0x7f)
      Result += formatv("\\x{0:x-2}", unsigned(C));
    else
      Result += static_cast<char>(C);
  return Result;
}

LazyBlock::LazyBlock(size_t Size)
    : Start(mmap(nullptr, Size, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)),
      Size(Size) {
  TotalSize += Size;
  if (Start != MAP_FAILED)
    return;
  errs() << "r0-sim: error: cannot reserve " << (Size >> 20)
         << " MiB of address space (see ulimit -v): " << sys::StrError()
         << '\n';
  std::exit(FailureStatus);
}

LazyBlock::~LazyBlock() {
  TotalSize -= Size;
  munmap(Start, Size);
}
