//===- SRegScopes.cpp - Tell the backend where SRegs live -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Changes the AST as if the user had written:
//
//   SReg r __attribute__((annotate("r0.sreg:r"), cleanup(__r0_sreg_end)));
//
// Unlike lifetime markers, these are there at -O0 too. Only a variable can have
// them, so an unnamed SReg is given one, in the scope that its language says:
//
//   { f((SReg){0}); g(); }     { SReg t; f(t); g(); }      C: the block
//   x = f(SReg{});             ({ SReg t; x = f(t); });    C++: the expression
//
// Whatever is overlooked here has no annotation, and R0SRegTagging refuses it.
//
//===----------------------------------------------------------------------===//

#include "SRegScopes.h"
#include "VarBypassDetector.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;
using namespace r0;
using namespace r0::sreg;

using ParentTable = llvm::DenseMap<const Stmt *, Stmt *>;

static bool isUnnamedSReg(const Stmt &S, const ASTContext &Context) {
  const auto *Literal = dyn_cast<CompoundLiteralExpr>(&S);
  bool IsObject = Context.getLangOpts().CPlusPlus
                      ? isa<MaterializeTemporaryExpr>(S)
                      : Literal && !Literal->isFileScope();
  return IsObject && cast<Expr>(S).getType()->isArrayType() &&
         isSReg(cast<Expr>(S).getType());
}

static bool isSelectionOrLoop(const Stmt *S) {
  return isa<IfStmt, SwitchStmt, WhileStmt, DoStmt, ForStmt>(S);
}

/// Whether \p S is a branch or the body of \p Parent, and not in its head.
static bool isSubstatement(const Stmt *S, const Stmt *Parent) {
  if (const auto *If = dyn_cast<IfStmt>(Parent))
    return S == If->getThen() || S == If->getElse();
  if (const auto *Do = dyn_cast<DoStmt>(Parent))
    return S == Do->getBody();
  if (const auto *While = dyn_cast<WhileStmt>(Parent))
    return S == While->getBody();
  const auto *For = dyn_cast<ForStmt>(Parent);
  return For && S == For->getBody();
}

/// The innermost of what C calls blocks around \p S. The body of a switch is
/// passed over, as each case would jump past a declaration at its start.
static Stmt *findBlock(Stmt *S, const ParentTable &Parents) {
  for (; S; S = Parents.lookup(S)) {
    const Stmt *Parent = Parents.lookup(S);
    if (isSelectionOrLoop(S) || (Parent && isSubstatement(S, Parent)) ||
        (isa<CompoundStmt>(S) && !isa_and_nonnull<SwitchStmt>(Parent)))
      break;
  }
  return S;
}

/// The expression at whose end \p Temporary dies, if that is when it does, and
/// if a statement expression can give the same result.
static Stmt *findFullExpression(MaterializeTemporaryExpr &Temporary,
                                const ParentTable &Parents) {
  Stmt *S = &Temporary;
  while (S && !isa<ExprWithCleanups>(S))
    S = Parents.lookup(S);
  if (!S || Temporary.getExtendingDecl())
    return nullptr;
  const Stmt *Parent = Parents.lookup(S);
  bool IsDiscarded =
      Parent && (isSubstatement(S, Parent) ||
                 (isa<CompoundStmt, LabelStmt, SwitchCase>(Parent) &&
                  !isa_and_nonnull<StmtExpr>(Parents.lookup(Parent))));
  return cast<Expr>(S)->isPRValue() || IsDiscarded ? S : nullptr;
}

static void replaceChild(Stmt &Parent, Stmt *Old, Stmt *New) {
  for (Stmt *&Child : Parent.children())
    if (Child == Old)
      Child = New;
}

static CompoundStmt *buildBlock(ASTContext &Context, ArrayRef<Stmt *> Body,
                                const Stmt &Place) {
  return CompoundStmt::Create(Context, Body, {}, Place.getBeginLoc(),
                              Place.getEndLoc());
}

static Expr *asExpression(ASTContext &Context, CompoundStmt *Block,
                          QualType Type) {
  return new (Context) StmtExpr(Block, Type, Block->getBeginLoc(),
                                Block->getEndLoc(), /*TemplateDepth=*/0);
}

/// Puts the declarations in \p Body at the start of \p Scope.
static void declareIn(ASTContext &Context, Stmt &Scope, Stmt *Parent,
                      SmallVector<Stmt *> Body) {
  if (auto *Block = dyn_cast<CompoundStmt>(&Scope)) {
    // A block cannot grow, so all that it holds moves into its last statement.
    append_range(Body, Block->body());
    CompoundStmt *Inner = buildBlock(Context, Body, Scope);
    for (Stmt *&Child : Block->body())
      Child = new (Context) NullStmt(Scope.getBeginLoc());
    Stmt *&Last = *Block->body_rbegin();
    Last = Inner;
    if (auto *Value = dyn_cast_or_null<StmtExpr>(Parent))
      Last = asExpression(Context, Inner, Value->getType());
  } else if (auto *Full = dyn_cast<ExprWithCleanups>(&Scope);
             Full && Context.getLangOpts().CPlusPlus) {
    Body.push_back(ExprWithCleanups::Create(Context, Full->getSubExpr(),
                                            Full->cleanupsHaveSideEffects(),
                                            Full->getObjects()));
    if (Full->isGLValue()) {
      Full->setType(Context.VoidTy);
      Full->setValueKind(VK_PRValue);
    }
    Full->setSubExpr(asExpression(Context, buildBlock(Context, Body, Scope),
                                  Full->getType()));
  } else {
    Body.push_back(&Scope);
    replaceChild(*Parent, &Scope, buildBlock(Context, Body, Scope));
  }
}

void ScopeMarker::nameUnnamed(Stmt &Root, DeclContext &Function) {
  SmallVector<Expr *> Unnamed;
  forEachEvaluated(&Root, [&](Stmt &S) {
    if (isUnnamedSReg(S, Context))
      Unnamed.push_back(cast<Expr>(&S));
  });
  if (Unnamed.empty())
    return;

  ParentTable Parents;
  forEachEvaluated(&Root, [&](Stmt &S) {
    for (const Stmt *Child : getEvaluatedChildren(S))
      if (Child)
        Parents[Child] = &S;
  });
  llvm::MapVector<Stmt *, SmallVector<Stmt *>> Scopes;
  for (Expr *Object : Unnamed) {
    SourceLocation Loc = Object->getBeginLoc();
    auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(Object);
    Stmt *Scope = Temporary ? findFullExpression(*Temporary, Parents)
                            : findBlock(Object, Parents);
    // OpenMP's loops must stay where their directives expect them.
    if (!Scope || (!isa<CompoundStmt>(Scope) &&
                   isa_and_nonnull<CapturedStmt>(Parents.lookup(Scope)))) {
      reportError(Context, Loc,
                  "an SReg must have a name here; declare it as a variable");
      continue;
    }
    forEachEvaluated(Object, [&](const Stmt &S) {
      if (const auto *List = dyn_cast<InitListExpr>(&S))
        checkInitialiser(*List, Context);
    });

    QualType Type = Object->getType();
    auto *Var = VarDecl::Create(Context, &Function, Loc, Loc,
                                &Context.Idents.get("(SReg){}"), Type,
                                /*TInfo=*/nullptr, SC_Auto);
    Var->addAttr(NoDebugAttr::CreateImplicit(Context));
    Var->setIsUsed();
    Scopes[Scope].push_back(new (Context)
                                DeclStmt(DeclGroupRef(Var), Loc, Loc));
    auto *Name = new (Context) ParenExpr(
        Loc, Loc,
        new (Context) DeclRefExpr(Context, Var, false, Type, VK_LValue, Loc));
    replaceChild(*Parents.lookup(Object), Object, Name);
    if (!Temporary)
      Literals.push_back(Name);
  }

  // Blocks go last, since they give their statements a new parent.
  for (bool IsBlock : {false, true})
    for (auto &[Scope, Variables] : Scopes)
      if (isa<CompoundStmt>(Scope) == IsBlock)
        declareIn(Context, *Scope, Parents.lookup(Scope), Variables);
}

/// The header's own declarations may be hidden in a module.
FunctionDecl *ScopeMarker::declare(Operation Op) {
  FunctionDecl *&F = Declarations[Op];
  if (F)
    return F;
  QualType Type =
      Context.getFunctionType(Context.VoidTy, {Context.VoidPtrTy}, {});
  F = FunctionDecl::Create(Context, Context.getTranslationUnitDecl(), {}, {},
                           &Context.Idents.get(getName(Op)), Type,
                           /*TInfo=*/nullptr, SC_Extern);
  F->setImplicit();
  F->setParams(ParmVarDecl::Create(Context, F, {}, {}, nullptr,
                                   Context.VoidPtrTy, nullptr, SC_None,
                                   nullptr));
  F->addAttr(AsmLabelAttr::CreateImplicit(Context, getName(Op),
                                          /*IsLiteralLabel=*/false));
  return F;
}

Expr *ScopeMarker::buildCall(Operation Op, Expr *Address) {
  auto Cast = [&](Expr *From, CastKind Kind, QualType To) -> Expr * {
    return ImplicitCastExpr::Create(Context, To, Kind, From, nullptr,
                                    VK_PRValue, {});
  };
  FunctionDecl *F = declare(Op);
  SourceLocation Loc = Address->getBeginLoc();
  auto *Name = new (Context)
      DeclRefExpr(Context, F, false, F->getType(), VK_PRValue, Loc);
  return CallExpr::Create(Context,
                          Cast(Name, CK_FunctionToPointerDecay,
                               Context.getPointerType(F->getType())),
                          Cast(Address, CK_BitCast, Context.VoidPtrTy),
                          Context.VoidTy, VK_PRValue, Loc, {});
}

/// A literal in the head of a loop is one object, which is zero again each time
/// that it is evaluated. So `t` becomes `*(end(&t), begin(&t), &t)`.
void ScopeMarker::restart(ParenExpr &Name) {
  SourceLocation Loc = Name.getBeginLoc();
  QualType Pointer = Context.getPointerType(Name.getType());
  Expr *Address = UnaryOperator::Create(Context, Name.getSubExpr(), UO_AddrOf,
                                        Pointer, VK_PRValue, OK_Ordinary, Loc,
                                        /*CanOverflow=*/false, {});
  Expr *Result = Address;
  for (Operation Op : {Operation::Begin, Operation::End})
    Result = BinaryOperator::Create(Context, buildCall(Op, Address), Result,
                                    BO_Comma, Pointer, VK_PRValue, OK_Ordinary,
                                    Loc, {});
  Name.setSubExpr(UnaryOperator::Create(Context, Result, UO_Deref,
                                        Name.getType(), VK_LValue, OK_Ordinary,
                                        Loc, /*CanOverflow=*/false, {}));
}

/// Whether \p S is a way out of a scope that cannot run a cleanup.
static bool skipsCleanups(const Stmt &S) {
  if (const auto *Asm = dyn_cast<GCCAsmStmt>(&S))
    return Asm->isAsmGoto();
  const auto *Attributed = dyn_cast<AttributedStmt>(&S);
  return Attributed && hasSpecificAttr<MustTailAttr>(Attributed->getAttrs());
}

static void addPrivateCopies(const OMPExecutableDirective &Directive,
                             SmallVectorImpl<VarDecl *> &SRegs) {
  for (const auto *Clause : Directive.getClausesOfKind<OMPPrivateClause>())
    for (const Expr *Copy : Clause->private_copies())
      if (auto *Var = cast_or_null<VarDecl>(
              Copy ? Copy->getReferencedDeclOfCallee() : nullptr);
          Var && isAutomaticSReg(*Var))
        SRegs.push_back(const_cast<VarDecl *>(Var));
}

static bool isMarked(const VarDecl *SReg) {
  return any_of(SReg->specific_attrs<AnnotateAttr>(), [](const auto *Attr) {
    return Attr->getAnnotation().starts_with(AnnotationPrefix);
  });
}

/// clang emits no annotation for a declaration that can only be jumped over,
/// unless it has a label.
static void labelDeclarations(const FunctionFacts &Facts) {
  auto LacksCleanup = [](const Decl *D) {
    const auto *Var = dyn_cast<VarDecl>(D);
    const auto *Cleanup = D->getAttr<CleanupAttr>();
    return Var && isAutomaticSReg(*Var) && !(Cleanup && Cleanup->isImplicit());
  };
  Facts.forEachEvaluated([&](Stmt &Block) {
    if (!isa<CompoundStmt>(Block))
      return;
    for (Stmt *&S : Block.children()) {
      auto *Declarations = dyn_cast<DeclStmt>(S);
      if (!Declarations || none_of(Declarations->decls(), LacksCleanup))
        continue;
      ASTContext &Context = Facts.Context;
      auto *Label = LabelDecl::Create(
          Context, (*Declarations->decl_begin())->getDeclContext(),
          S->getBeginLoc(), &Context.Idents.get("sreg.declared"));
      Label->addAttr(NoDebugAttr::CreateImplicit(Context));
      Label->setStmt(new (Context) LabelStmt(S->getBeginLoc(), Label, S));
      S = Label->getStmt();
    }
  });
}

/// An SReg that gets no cleanup has the whole function for its scope.
void ScopeMarker::mark(const FunctionFacts &Facts) {
  while (!Literals.empty())
    restart(*Literals.pop_back_val());

  SmallVector<VarDecl *> SRegs(Facts.SRegs.getArrayRef());
  // The search for jumps enters neither an OpenMP region nor a type's bound.
  SmallVector<Stmt *> Regions = Facts.Roots;
  bool CanClean = true;
  Facts.forEachEvaluated([&](Stmt &S) {
    CanClean &= !skipsCleanups(S);
    if (auto *Region = dyn_cast<CapturedStmt>(&S))
      Regions.push_back(Region->getCapturedStmt());
    else if (auto *Value = dyn_cast<StmtExpr>(&S))
      Regions.push_back(Value->getSubStmt());
    else if (auto *Directive = dyn_cast<OMPExecutableDirective>(&S))
      addPrivateCopies(*Directive, SRegs);
  });
  erase_if(SRegs, isMarked);
  if (SRegs.empty())
    return;

  for (VarDecl *SReg : SRegs)
    SReg->addAttr(AnnotateAttr::CreateImplicit(
        Context, (AnnotationPrefix + SReg->getName()).str(), nullptr, 0));
  for (Stmt *Region : Regions) {
    CodeGen::VarBypassDetector Jumps;
    Jumps.Init(Region);
    erase_if(SRegs,
             [&](const VarDecl *SReg) { return Jumps.IsBypassed(SReg); });
  }
  for (VarDecl *SReg : SRegs)
    if (CanClean && !SReg->hasAttr<CleanupAttr>())
      SReg->addAttr(
          CleanupAttr::CreateImplicit(Context, declare(Operation::End)));
  labelDeclarations(Facts);
}
