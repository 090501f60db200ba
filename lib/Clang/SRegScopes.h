//===- SRegScopes.h - Tell the backend where SRegs live ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_CLANG_SREGSCOPES_H
#define R0_LIB_CLANG_SREGSCOPES_H

#include "SRegFunction.h"

namespace r0::sreg {

class ScopeMarker {
public:
  explicit ScopeMarker(clang::ASTContext &Context) : Context(Context) {}

  /// Gives a variable to each SReg in \p Root that is a compound literal or a
  /// temporary, so that it is checked and marked as any other is.
  void nameUnnamed(clang::Stmt &Root, clang::DeclContext &Function);

  /// For after the checks, which should not see the calls that this adds.
  void mark(const FunctionFacts &Facts);

private:
  clang::FunctionDecl *declare(Operation Op);
  clang::Expr *buildCall(Operation Op, clang::Expr *Address);
  void restart(clang::ParenExpr &Name);

  clang::ASTContext &Context;
  llvm::SmallDenseMap<Operation, clang::FunctionDecl *> Declarations;
  /// What stands for each C compound literal that mark() has yet to see.
  llvm::SmallVector<clang::ParenExpr *> Literals;
};

} // namespace r0::sreg

#endif // R0_LIB_CLANG_SREGSCOPES_H
