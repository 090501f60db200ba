//===- Support.cpp - Helpers of the whole simulator -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support.h"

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
