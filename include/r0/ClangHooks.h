//===- ClangHooks.h - What the patched clang calls --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// llvm-patches/ adds one call to each of these, and lib/Clang defines them.
//
//===----------------------------------------------------------------------===//

#ifndef R0_CLANGHOOKS_H
#define R0_CLANGHOOKS_H

#include "r0/ABI.h"
#include "llvm/ADT/StringRef.h"
#include <memory>

namespace llvm {
class Triple;
namespace opt {
class ArgList;
} // namespace opt
} // namespace llvm

namespace clang {
class TargetInfo;
namespace CodeGen {
class CodeGenModule;
class TargetCodeGenInfo;
} // namespace CodeGen
namespace driver {
class Driver;
class ToolChain;
} // namespace driver
} // namespace clang

namespace r0 {

/// How the attribute r0_interrupt reaches code generation.
inline constexpr char HandlerAnnotation[] = "r0.interrupt";

std::unique_ptr<clang::TargetInfo> createTargetInfo(const llvm::Triple &T);

std::unique_ptr<clang::CodeGen::TargetCodeGenInfo>
createTargetCodeGenInfo(clang::CodeGen::CodeGenModule &CGM);

/// Whether R0 takes this flag, which clang's own table may lack.
bool isOwnFlag(llvm::StringRef Flag);

std::unique_ptr<clang::driver::ToolChain>
createToolChain(const clang::driver::Driver &D, const llvm::Triple &T,
                const llvm::opt::ArgList &Args);

} // namespace r0

#endif // R0_CLANGHOOKS_H
