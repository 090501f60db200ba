//===- R0LinkJob.h - The driver's link line ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_CLANG_R0LINKJOB_H
#define R0_LIB_CLANG_R0LINKJOB_H

#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"

namespace r0::driver {

/// r0-small.cfg says this.
inline constexpr llvm::StringLiteral SmallLibraries = "-msmall-libraries";

void report(const clang::driver::Driver &D,
            clang::DiagnosticsEngine::Level Level, llvm::StringRef Message);

bool hasThreads(const llvm::opt::ArgList &Args);
/// r0-board.cfg says this.
bool isForBoard(const llvm::opt::ArgList &Args);
/// Whether an atomic has to be safe from interrupts.
bool hasAtomics(const llvm::opt::ArgList &Args);

class LinkJob : public clang::driver::Tool {
public:
  explicit LinkJob(const clang::driver::ToolChain &TC)
      : Tool("r0::Linker", "ld.lld", TC) {}

  bool isLinkJob() const override { return true; }
  bool hasIntegratedCPP() const override { return false; }

  void ConstructJob(clang::driver::Compilation &C,
                    const clang::driver::JobAction &JA,
                    const clang::driver::InputInfo &Output,
                    const clang::driver::InputInfoList &Inputs,
                    const llvm::opt::ArgList &Args,
                    const char *LinkingOutput) const override;
};

} // namespace r0::driver

#endif // R0_LIB_CLANG_R0LINKJOB_H
