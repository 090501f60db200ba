//===- TakenAddresses.h - Where an indirect call may lead -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_SREG_DEPTH_TAKENADDRESSES_H
#define R0_TOOLS_SREG_DEPTH_TAKENADDRESSES_H

#include "Image.h"
#include <set>

namespace r0::sreg {

/// The places in code that the program's instructions or data point to, and at
/// which a call could enter.
/// The instructions at \p Ignored do not count.
std::set<uint32_t> findTakenAddresses(const Image &Program,
                                      const std::set<uint32_t> &Ignored);

} // namespace r0::sreg

#endif // R0_TOOLS_SREG_DEPTH_TAKENADDRESSES_H
