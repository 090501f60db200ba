//===- SRegPlugin.cpp - Check SRegs and mark their scopes -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Sees each function before code generation does, runs the checks, and marks
// the scopes. A function can hide in any expression or type, so none is looked
// for there: clang announces each definition, each instantiation and each
// closure as it completes them.
//
//===----------------------------------------------------------------------===//

#include "SRegScopes.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTMutationListener.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;
using namespace r0;
using namespace r0::sreg;

namespace {

class SRegConsumer final : public ASTConsumer, ASTMutationListener {
public:
  void Initialize(ASTContext &Context) override {
    this->Context = &Context;
    Scopes = std::make_unique<ScopeMarker>(Context);
  }
  ASTMutationListener *GetASTMutationListener() override { return this; }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group)
      visit(*D);
    return true;
  }
  void HandleInlineFunctionDefinition(FunctionDecl *Function) override {
    visit(*Function);
  }
  void HandleCXXStaticMemberVarInstantiation(VarDecl *Var) override {
    visit(*Var);
  }
  void CompletedTagDefinition(const TagDecl *Tag) override {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Tag);
        Class && Class->isLambda())
      visit(*Class->getLambdaCallOperator());
  }

  void HandleTagDeclDefinition(TagDecl *Tag) override {
    if (isa<RecordDecl>(Tag) && isWanted(*Tag))
      checkRecord(*cast<RecordDecl>(Tag));
  }

  /// What a precompiled header holds was seen when it was made.
  void HandleInterestingDecl(DeclGroupRef) override {}

private:
  bool isWanted(const Decl &D);
  void visit(Decl &D);
  void visitCode(Decl &Code);

  ASTContext *Context = nullptr;
  std::unique_ptr<ScopeMarker> Scopes;
  llvm::SmallPtrSet<const Decl *, 32> Seen;
};

class SRegAction final : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<SRegConsumer>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

} // namespace

bool SRegConsumer::isWanted(const Decl &D) {
  IdentifierInfo &Name = Context->Idents.get(RecordName);
  bool IsHeaderIncluded = Name.getFETokenInfo() || Name.isFromAST();
  // Each instantiation of a template arrives on its own.
  return IsHeaderIncluded && !D.isInvalidDecl() && !D.isTemplated();
}

void SRegConsumer::visitCode(Decl &Code) {
  SmallVector<Stmt *> Roots = getRoots(Code);
  if (Roots.empty() || !Seen.insert(&Code).second)
    return;
  // A closure in a template's signature may not know that it is a pattern.
  bool IsPattern = false;
  SmallVector<BlockDecl *> Blocks;
  for (Stmt *Root : Roots)
    forEachEvaluated(Root, [&](Stmt &S) {
      if (auto *Block = dyn_cast<BlockExpr>(&S))
        Blocks.push_back(Block->getBlockDecl());
      else if (auto *E = dyn_cast<Expr>(&S))
        IsPattern |= E->isTypeDependent() && !E->containsErrors();
    });
  if (IsPattern)
    return;

  if (auto *Function = dyn_cast<DeclContext>(&Code))
    for (Stmt *Root : Roots)
      Scopes->nameUnnamed(*Root, *Function);
  FunctionFacts Facts(Code);
  checkUses(Facts);
  // What has an error may be incomplete.
  if (!Context->getDiagnostics().hasUncompilableErrorOccurred())
    checkRequests(Facts);
  Scopes->mark(Facts);
  for (BlockDecl *Block : Blocks)
    visitCode(*Block);
}

void SRegConsumer::visit(Decl &D) {
  if (!isWanted(D))
    return;
  if (auto *Function = dyn_cast<FunctionDecl>(&D)) {
    if (Function->doesThisDeclarationHaveABody())
      visitCode(D);
  } else if (auto *Var = dyn_cast<VarDecl>(&D)) {
    // A local's initialiser is a part of its function.
    if (Var->isLocalVarDeclOrParm())
      return;
    visitCode(D);
  } else if (isa<FieldDecl>(D)) {
    visitCode(D);
  }
  if (auto *Scope = dyn_cast<DeclContext>(&D))
    for (Decl *Inner : Scope->decls())
      visit(*Inner);
}

static FrontendPluginRegistry::Add<SRegAction>
    Registration("r0-sreg", "Check SRegs and mark their scopes");
