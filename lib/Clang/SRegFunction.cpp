//===- SRegFunction.cpp - SRegs as they appear in the AST -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SRegFunction.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace r0;
using namespace r0::sreg;

bool sreg::isSReg(QualType T) {
  const RecordDecl *Record = T->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return Record && Record->getName() == RecordName &&
         Record->getDeclContext()->getRedeclContext()->isTranslationUnit();
}

bool sreg::holdsSReg(QualType T) {
  if (isSReg(T))
    return true;
  const RecordDecl *Record = T->getBaseElementTypeUnsafe()->getAsRecordDecl();
  if (!Record || !Record->isCompleteDefinition())
    return false;
  auto Holds = [](const auto &Part) { return holdsSReg(Part.getType()); };
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  return any_of(llvm::make_pointee_range(Record->fields()), Holds) ||
         (Class && any_of(Class->bases(), Holds));
}

bool sreg::isAutomaticSReg(const VarDecl &Var) {
  return Var.hasLocalStorage() && Var.getType()->isArrayType() &&
         isSReg(Var.getType());
}

std::optional<Operation> sreg::getOperation(const Stmt &S) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || !Callee->getIdentifier() || !Call->getNumArgs())
    return std::nullopt;
  return getOperation(Callee->getName());
}

static unsigned getMemoryFunction(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  return Callee && Call.getNumArgs() == 3 ? Callee->getMemoryFunctionKind() : 0;
}

bool sreg::isMemoryCopy(const CallExpr &Call) {
  unsigned Kind = getMemoryFunction(Call);
  return Kind == Builtin::BImemcpy || Kind == Builtin::BImemmove;
}

bool sreg::isMemoryFill(const CallExpr &Call) {
  return getMemoryFunction(Call) == Builtin::BImemset;
}

const Expr *sreg::getWritten(const Stmt &S) {
  if (const auto *Op = dyn_cast<BinaryOperator>(&S); Op && Op->isAssignmentOp())
    return Op->getLHS();
  if (const auto *Op = dyn_cast<UnaryOperator>(&S);
      Op && Op->isIncrementDecrementOp())
    return Op->getSubExpr();
  return nullptr;
}

std::optional<int64_t> sreg::getConstant(const Expr &E,
                                         const ASTContext &Context) {
  Expr::EvalResult Result;
  if (E.isValueDependent() || !E.EvaluateAsInt(Result, Context))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

/// Adds the expressions that are evaluated where \p T is written.
static void addBounds(QualType T, SmallVectorImpl<Stmt *> &Children) {
  while (T->isVariablyModifiedType() &&
         !isa<TypedefType, DeducedType, DecltypeType>(T)) {
    if (const auto *TypeOf = dyn_cast<TypeOfExprType>(T))
      return Children.push_back(TypeOf->getUnderlyingExpr());
    if (const auto *Array = dyn_cast<VariableArrayType>(T);
        Array && !is_contained(Children, Array->getSizeExpr()))
      Children.push_back(Array->getSizeExpr());

    QualType Plainer = T->getLocallyUnqualifiedSingleStepDesugaredType();
    if (const auto *Array = dyn_cast<ArrayType>(T))
      T = Array->getElementType();
    else if (Plainer.getTypePtr() != T.getTypePtr())
      T = Plainer;
    else if (!T->getPointeeType().isNull())
      T = T->getPointeeType();
    else
      return;
  }
}

SmallVector<Stmt *> sreg::getEvaluatedChildren(Stmt &S) {
  auto *Trait = dyn_cast<UnaryExprOrTypeTraitExpr>(&S);
  if (isa<CXXNoexceptExpr>(S) ||
      (Trait && !Trait->getTypeOfArgument()->isVariableArrayType()))
    return {};
  if (auto *Generic = dyn_cast<GenericSelectionExpr>(&S))
    return {Generic->isResultDependent() ? nullptr : Generic->getResultExpr()};
  if (auto *Lambda = dyn_cast<LambdaExpr>(&S))
    return SmallVector<Stmt *>(Lambda->capture_inits());

  SmallVector<Stmt *> Children;
  for (Stmt *Child : S.children())
    Children.push_back(Child);
  if (auto *Region = dyn_cast<CapturedStmt>(&S))
    Children.push_back(Region->getCapturedStmt());
  else if (auto *Cast = dyn_cast<ExplicitCastExpr>(&S))
    addBounds(Cast->getTypeAsWritten(), Children);
  else if (auto *Declarations = dyn_cast<DeclStmt>(&S))
    for (Decl *D : Declarations->decls()) {
      if (auto *Var = dyn_cast<VarDecl>(D))
        addBounds(Var->getType(), Children);
      else if (auto *Alias = dyn_cast<TypedefNameDecl>(D))
        addBounds(Alias->getUnderlyingType(), Children);
    }
  return Children;
}

void sreg::forEachEvaluated(Stmt *Root,
                            llvm::function_ref<void(Stmt &)> Visit) {
  // A long expression nests too deeply for recursion.
  SmallVector<Stmt *> Stack = {Root};
  while (!Stack.empty())
    if (Stmt *S = Stack.pop_back_val()) {
      Visit(*S);
      SmallVector<Stmt *> Children = getEvaluatedChildren(*S);
      Stack.append(Children.rbegin(), Children.rend());
    }
}

SmallVector<Stmt *> sreg::getRoots(Decl &Code) {
  SmallVector<Stmt *> Roots;
  if (auto *Constructor = dyn_cast<CXXConstructorDecl>(&Code))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      Roots.push_back(Init->getInit());
  if (auto *Var = dyn_cast<VarDecl>(&Code))
    Roots.push_back(Var->getInit());
  else if (auto *Field = dyn_cast<FieldDecl>(&Code))
    Roots.push_back(Field->getInClassInitializer());
  else
    Roots.push_back(Code.getBody());
  erase(Roots, nullptr);
  return Roots;
}

/// Points at the user's line, and not into the macros of <r0/sreg.h>.
static void report(const ASTContext &Context, SourceLocation Loc, unsigned ID,
                   const Twine &Message) {
  const SourceManager &Sources = Context.getSourceManager();
  while (Sources.isInSystemMacro(Loc))
    Loc = Sources.getImmediateMacroCallerLoc(Loc);
  Context.getDiagnostics().Report(Loc, ID) << Message.str();
}

void sreg::reportError(const ASTContext &Context, SourceLocation Loc,
                       const Twine &Message) {
  report(Context, Loc, diag::err_diagnose_if_succeeded, Message);
}

// A custom diagnostic would ignore -w, -Werror and the pragmas. This one
// prints our text, and belongs to -Wuser-defined-warnings.
void sreg::reportWarning(const ASTContext &Context, SourceLocation Loc,
                         const Twine &Message) {
  report(Context, Loc, diag::warn_diagnose_if_succeeded, Message);
}

void sreg::reportNote(const ASTContext &Context, SourceLocation Loc,
                      const Twine &Message) {
  DiagnosticsEngine &Diags = Context.getDiagnostics();
  if (!Diags.isLastDiagnosticIgnored())
    report(Context, Loc, Diags.getCustomDiagID(DiagnosticsEngine::Note, "%0"),
           Message);
}

void FunctionFacts::addIfSReg(Decl &D) {
  auto *Var = dyn_cast<VarDecl>(&D);
  if (Var && isAutomaticSReg(*Var) && SRegs.insert(Var) &&
      Var->hasAttr<CleanupAttr>())
    Shared.insert(Var);
}

void FunctionFacts::addSRegs(const DeclContext &Scope) {
  for (Decl *D : Scope.decls())
    if (auto *Region = dyn_cast<CapturedDecl>(D))
      addSRegs(*Region);
    else
      addIfSReg(*D);
}

FunctionFacts::FunctionFacts(Decl &Function)
    : Function(Function), Context(Function.getASTContext()),
      Roots(getRoots(Function)) {
  // A function lists its variables, even any that the walk does not reach.
  if (auto *Scope = dyn_cast<DeclContext>(&Function))
    addSRegs(*Scope);

  llvm::SmallPtrSet<const Expr *, 32> Harmless;
  forEachEvaluated([&](Stmt &S) {
    if (auto *Declarations = dyn_cast<DeclStmt>(&S)) {
      for (Decl *D : Declarations->decls())
        addIfSReg(*D);
    } else if (getOperation(S)) {
      Operations.push_back(cast<CallExpr>(&S));
      Place Handle = getPointee(*Operations.back()->getArg(0));
      if (getOwnSReg(Handle))
        Harmless.insert(Handle.Root);
    } else if (auto *Cast = dyn_cast<CastExpr>(&S)) {
      if (Cast->getCastKind() == CK_LValueToRValue)
        Harmless.insert(Cast->getSubExpr()->IgnoreParens());
    } else if (auto *Name = dyn_cast<DeclRefExpr>(&S)) {
      if (auto *Var = dyn_cast<VarDecl>(Name->getDecl());
          Var && !Harmless.contains(Name))
        Shared.insert(Var);
    }
  });
}

Place FunctionFacts::advance(Place P, const Expr &Index, QualType Element,
                             int Sign) const {
  std::optional<int64_t> Count = getConstant(Index, Context);
  if (P.Offset && Count && llvm::isInt<32>(*Count) &&
      !Element->isIncompleteType() && Element->isConstantSizeType())
    *P.Offset +=
        Sign * *Count * Context.getTypeSizeInChars(Element).getQuantity();
  else
    P.Offset.reset();
  return P;
}

Place FunctionFacts::getPlace(const Expr &LValue) const {
  const Expr *E = LValue.IgnoreParenNoopCasts(Context);
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    if (const auto *Var = dyn_cast<VarDecl>(Name->getDecl()))
      return {Name, Var->getType()->isReferenceType(), 0};
  if (const auto *Op = dyn_cast<UnaryOperator>(E);
      Op && Op->getOpcode() == UO_Deref)
    return getPointee(*Op->getSubExpr());
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
    return advance(getPointee(*Element->getBase()), *Element->getIdx(),
                   Element->getType(), 1);

  const auto *Member = dyn_cast<MemberExpr>(E);
  const auto *Field =
      Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr;
  if (!Field || Field->getType()->isReferenceType() || Field->isBitField() ||
      Field->getParent()->isInvalidDecl())
    return {};
  Place P = Member->isArrow() ? getPointee(*Member->getBase())
                              : getPlace(*Member->getBase());
  if (P.Offset)
    *P.Offset += Context.getFieldOffset(Field) / CHAR_BIT;
  return P;
}

/// An OpenMP region is a part of the function around it.
static const Decl *getOwner(const VarDecl &Var) {
  const DeclContext *Scope = Var.getDeclContext();
  while (isa<CapturedDecl>(Scope))
    Scope = Scope->getParent();
  return cast<Decl>(Scope);
}

Place FunctionFacts::getPointee(const Expr &Pointer) const {
  const Expr *E = Pointer.IgnoreParens();
  if (const auto *Op = dyn_cast<UnaryOperator>(E);
      Op && Op->getOpcode() == UO_AddrOf)
    return getPlace(*Op->getSubExpr());
  if (const auto *Op = dyn_cast<BinaryOperator>(E);
      Op && Op->isAdditiveOp() && E->getType()->isPointerType() &&
      Op->getLHS()->getType()->isPointerType())
    return advance(getPointee(*Op->getLHS()), *Op->getRHS(),
                   E->getType()->getPointeeType(),
                   Op->getOpcode() == BO_Add ? 1 : -1);

  const auto *Cast = dyn_cast<CastExpr>(E);
  if (!Cast)
    return {};
  const Expr &From = *Cast->getSubExpr();
  switch (Cast->getCastKind()) {
  case CK_ArrayToPointerDecay:
    return getPlace(From);
  case CK_BitCast:
  case CK_NoOp:
  case CK_PointerToIntegral:
    return getPointee(From);
  case CK_LValueToRValue:
    // A local pointer that is only ever read stands for one place.
    if (const auto *Name = dyn_cast<DeclRefExpr>(From.IgnoreParens()))
      if (const auto *Var = dyn_cast<VarDecl>(Name->getDecl());
          Var && getOwner(*Var) == &Function && Var->hasLocalStorage() &&
          Var->getType()->isPointerType() && !Shared.contains(Var))
        return {Name, true, 0};
    return {};
  default:
    return {};
  }
}

const VarDecl *FunctionFacts::getOwnSReg(const Place &P) const {
  auto *Object = const_cast<VarDecl *>(P.getObject());
  return SRegs.contains(Object) ? Object : nullptr;
}
