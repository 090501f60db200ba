//===- SRegFunction.h - SRegs as they appear in the AST ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_CLANG_SREGFUNCTION_H
#define R0_LIB_CLANG_SREGFUNCTION_H

#include "r0/SRegContract.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace r0::sreg {

/// Whether \p T is the struct behind SReg, or an array of it.
bool isSReg(clang::QualType T);

/// Whether \p T is an SReg, or has one among its members or bases.
bool holdsSReg(clang::QualType T);

bool isAutomaticSReg(const clang::VarDecl &Var);

std::optional<Operation> getOperation(const clang::Stmt &S);

/// Whether \p Call is to memcpy or memmove.
bool isMemoryCopy(const clang::CallExpr &Call);
bool isMemoryFill(const clang::CallExpr &Call);

/// The operand that \p S assigns, increments or decrements, if any.
const clang::Expr *getWritten(const clang::Stmt &S);

std::optional<int64_t> getConstant(const clang::Expr &E,
                                   const clang::ASTContext &Context);

/// What is evaluated as a part of \p S; some may be null. The body of a lambda
/// or a block is a function of its own.
llvm::SmallVector<clang::Stmt *> getEvaluatedChildren(clang::Stmt &S);

/// Visits \p S, those children, theirs and so on, outermost first.
void forEachEvaluated(clang::Stmt *S,
                      llvm::function_ref<void(clang::Stmt &)> Visit);

/// What is evaluated when \p Code runs: the initialisers and then the body of a
/// function or a block, or the initialiser of a variable or a field.
llvm::SmallVector<clang::Stmt *> getRoots(clang::Decl &Code);

void reportError(const clang::ASTContext &Context, clang::SourceLocation Loc,
                 const llvm::Twine &Message);
void reportWarning(const clang::ASTContext &Context, clang::SourceLocation Loc,
                   const llvm::Twine &Message);
void reportNote(const clang::ASTContext &Context, clang::SourceLocation Loc,
                const llvm::Twine &Message);

/// Where in memory an expression leads, as far as that is certain.
struct Place {
  /// The variable that the expression starts from, or null.
  const clang::DeclRefExpr *Root = nullptr;
  /// The place is within what the variable points to, and not the variable.
  bool IsIndirect = false;
  /// In bytes.
  std::optional<int64_t> Offset;

  const clang::VarDecl *getVariable() const {
    return Root ? llvm::cast<clang::VarDecl>(Root->getDecl()) : nullptr;
  }
  /// The variable that holds the place itself, if one does.
  const clang::VarDecl *getObject() const {
    return IsIndirect ? nullptr : getVariable();
  }
  bool hasBaseOf(const Place &Other) const {
    return Root && getVariable() == Other.getVariable() &&
           IsIndirect == Other.IsIndirect;
  }
};

/// One function, or anything else that has roots, and what is known of its
/// variables.
class FunctionFacts {
public:
  explicit FunctionFacts(clang::Decl &Function);

  void forEachEvaluated(llvm::function_ref<void(clang::Stmt &)> Visit) const {
    for (clang::Stmt *Root : Roots)
      sreg::forEachEvaluated(Root, Visit);
  }

  Place getPlace(const clang::Expr &LValue) const;
  Place getPointee(const clang::Expr &Pointer) const;

  /// The automatic SReg of this function that holds \p P, if one does.
  const clang::VarDecl *getOwnSReg(const Place &P) const;

  /// Whether nothing but the operations ever names \p SReg.
  bool isPrivate(const clang::VarDecl *SReg) const {
    return SReg && !Shared.contains(SReg);
  }

  clang::Decl &Function;
  clang::ASTContext &Context;
  llvm::SmallVector<clang::Stmt *> Roots;
  llvm::SmallSetVector<clang::VarDecl *, 8> SRegs;
  llvm::SmallVector<clang::CallExpr *> Operations;

private:
  void addSRegs(const clang::DeclContext &Scope);
  void addIfSReg(clang::Decl &D);
  Place advance(Place P, const clang::Expr &Index, clang::QualType Element,
                int Sign) const;

  /// Variables that are used other than by reading them, or than as the handle
  /// of an operation.
  llvm::SmallPtrSet<const clang::VarDecl *, 16> Shared;
};

/// Reports the misuses that are errors, and SRegs that are not what they seem.
void checkUses(const FunctionFacts &Facts);
void checkInitialiser(const clang::InitListExpr &List,
                      const clang::ASTContext &Context);
void checkRecord(const clang::RecordDecl &Record);

/// Warns of requests, waits and buffers that are certainly wrong.
void checkRequests(const FunctionFacts &Facts);

} // namespace r0::sreg

#endif // R0_LIB_CLANG_SREGFUNCTION_H
