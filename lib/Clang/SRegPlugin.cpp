//===- SRegPlugin.cpp - Check SRegs and mark their scopes -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Sees each function before code generation does. It runs the checks, and then
// tells the backend where each automatic SReg's scope lies, as if the user had
// written:
//
//   SReg r __attribute__((annotate("r0.sreg:r"), cleanup(__r0_sreg_end)));
//
// Unlike lifetime markers, these are there at -O0 too.
//
//===----------------------------------------------------------------------===//

#include "SRegFunction.h"
#include "VarBypassDetector.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;
using namespace r0;
using namespace r0::sreg;

/// Whether \p Body has a way out of a scope that cannot run a cleanup.
static bool skipsCleanups(Stmt *Body) {
  bool Found = false;
  forEachEvaluated(Body, [&](const Stmt &S) {
    if (const auto *Asm = dyn_cast<GCCAsmStmt>(&S))
      Found |= Asm->isAsmGoto();
    else if (const auto *Attributed = dyn_cast<AttributedStmt>(&S))
      Found |= hasSpecificAttr<MustTailAttr>(Attributed->getAttrs());
  });
  return Found;
}

/// An SReg that gets no cleanup has the whole function for its scope.
static void markScopes(const FunctionFacts &Facts) {
  ASTContext &Context = Facts.Context;
  auto *End = Context.getTranslationUnitDecl()
                  ->lookup(&Context.Idents.get(getName(Operation::End)))
                  .find_first<FunctionDecl>();
  Stmt *Body = Facts.Function.getBody();
  bool CanClean = End && !skipsCleanups(Body);
  CodeGen::VarBypassDetector Bypasses;
  Bypasses.Init(Body);

  for (VarDecl *SReg : Facts.SRegs) {
    SReg->addAttr(AnnotateAttr::CreateImplicit(
        Context, (AnnotationPrefix + SReg->getName()).str(), nullptr, 0));
    if (CanClean && !Bypasses.IsBypassed(SReg) && !SReg->hasAttr<CleanupAttr>())
      SReg->addAttr(CleanupAttr::CreateImplicit(Context, End));
  }
}

namespace {

class SRegConsumer final : public ASTConsumer {
public:
  void Initialize(ASTContext &Context) override { this->Context = &Context; }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    if (isHeaderIncluded())
      for (Decl *D : Group)
        visit(*D);
    return true;
  }

  void HandleTagDeclDefinition(TagDecl *Tag) override {
    if (Tag->isUnion() && !Tag->isInvalidDecl() && !Tag->isDependentContext() &&
        isHeaderIncluded())
      checkUnion(*cast<RecordDecl>(Tag));
  }

  /// What a precompiled header holds was seen when it was made.
  void HandleInterestingDecl(DeclGroupRef) override {}

private:
  bool isHeaderIncluded() {
    IdentifierInfo &Name = Context->Idents.get(RecordName);
    return Name.getFETokenInfo() || Name.isFromAST();
  }
  void visit(Decl &D);
  void visitFunction(FunctionDecl &Function);
  void visitGlobal(VarDecl &Var);
  void visitInnerFunctions(Stmt *Root);

  ASTContext *Context = nullptr;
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

void SRegConsumer::visitInnerFunctions(Stmt *Root) {
  forEachEvaluated(Root, [&](Stmt &S) {
    if (auto *Lambda = dyn_cast<LambdaExpr>(&S))
      visit(*Lambda->getCallOperator());
    else if (auto *Declarations = dyn_cast<DeclStmt>(&S))
      for (Decl *D : Declarations->decls())
        if (isa<CXXRecordDecl>(D))
          visit(*D);
  });
}

void SRegConsumer::visitFunction(FunctionDecl &Function) {
  if (!Function.doesThisDeclarationHaveABody() || !Function.getBody() ||
      !Seen.insert(&Function).second)
    return;
  FunctionFacts Facts(Function);
  checkUses(Facts);
  // What has an error may be incomplete.
  if (!Context->getDiagnostics().hasUncompilableErrorOccurred())
    checkRequests(Facts);
  if (!Facts.SRegs.empty())
    markScopes(Facts);

  visitInnerFunctions(Function.getBody());
  if (auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      visitInnerFunctions(Init->getInit());
}

void SRegConsumer::visitGlobal(VarDecl &Var) {
  forEachEvaluated(Var.getInit(), [&](const Stmt &S) {
    if (const auto *List = dyn_cast<InitListExpr>(&S))
      checkInitialiser(*List, *Context);
  });
  visitInnerFunctions(Var.getInit());
}

void SRegConsumer::visit(Decl &D) {
  // Each instantiation of a template arrives on its own.
  if (D.isInvalidDecl() || D.isTemplated())
    return;
  if (auto *Function = dyn_cast<FunctionDecl>(&D))
    visitFunction(*Function);
  else if (auto *Var = dyn_cast<VarDecl>(&D))
    visitGlobal(*Var);
  else if (auto *Field = dyn_cast<FieldDecl>(&D))
    visitInnerFunctions(Field->getInClassInitializer());
  else if (auto *Friend = dyn_cast<FriendDecl>(&D);
           Friend && Friend->getFriendDecl())
    visit(*Friend->getFriendDecl());
  else if (auto *Scope = dyn_cast<DeclContext>(&D))
    for (Decl *Inner : Scope->decls())
      visit(*Inner);
}

static FrontendPluginRegistry::Add<SRegAction>
    Registration("r0-sreg", "Check SRegs and mark their scopes");
