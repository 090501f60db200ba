//===- SRegUseChecks.cpp - Refuse what an SReg cannot do ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An SReg is a register that a device writes. It has no fields to reach, cannot
// be copied, and needs a slot whose number is known when its frame is laid out.
//
//===----------------------------------------------------------------------===//

#include "SRegFunction.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"

using namespace clang;
using namespace r0;
using namespace r0::sreg;

static constexpr char FieldError[] =
    "the fields of an SReg are private; use sreg_poll or sreg_wait";

namespace {

class UseChecker {
public:
  explicit UseChecker(const FunctionFacts &Facts)
      : Facts(Facts), Context(Facts.Context) {}

  void check(Stmt &S);
  void checkSReg(const VarDecl &SReg);

private:
  void checkOwner(const VarDecl &Var);
  void checkReturned(const Expr &Value, SourceLocation Loc, unsigned Depth = 0);
  void checkCast(const CastExpr &Cast);
  void checkAccess(const Expr &LValue);
  void checkCall(CallExpr &Call);
  void checkKind(CallExpr &Issue);
  void checkClause(const OMPClause &Clause);
  void refuseCopy(QualType Type, SourceLocation Loc);

  const FunctionFacts &Facts;
  ASTContext &Context;
  llvm::SmallPtrSet<const Expr *, 4> Discarded;
};

} // namespace

/// Whether \p Function may do \p Wanted, itself or through a call.
static bool mayPerform(const FunctionDecl &Function, Operation Wanted) {
  bool Found = !Function.getBody();
  forEachEvaluated(Function.getBody(), [&](const Stmt &S) {
    Found |= isa<CallExpr, CXXConstructExpr>(S) &&
             getOperation(S).value_or(Wanted) == Wanted;
  });
  return Found;
}

/// Whether each SReg in \p T belongs to a class that may wait as it dies.
static bool mayBeDrained(QualType T) {
  if (!holdsSReg(T))
    return true;
  const auto *Class = T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || isSReg(T))
    return false;
  if (const CXXDestructorDecl *Destructor = Class->getDestructor();
      Destructor && Destructor->isUserProvided() &&
      (mayPerform(*Destructor, Operation::Wait) ||
       mayPerform(*Destructor, Operation::Poll)))
    return true;
  auto IsDrained = [](const auto &Part) {
    return mayBeDrained(Part.getType());
  };
  return all_of(llvm::make_pointee_range(Class->fields()), IsDrained) &&
         all_of(Class->bases(), IsDrained);
}

/// False if \p Var certainly leaves one of its own SReg members as it found it.
static bool mayStartAsZero(const VarDecl &Var) {
  if (!Var.getInit())
    return false;
  const auto *Call =
      dyn_cast<CXXConstructExpr>(Var.getInit()->IgnoreImplicit());
  if (!Call || Call->requiresZeroInitialization())
    return true;
  const CXXConstructorDecl *Constructor = Call->getConstructor();
  if (!Constructor->isTrivial()) {
    if (mayPerform(*Constructor, Operation::Init))
      return true;
    Constructor = cast<CXXConstructorDecl>(Constructor->getDefinition());
  }
  return all_of(Constructor->getParent()->fields(), [&](FieldDecl *Field) {
    return !isSReg(Field->getType()) ||
           any_of(Constructor->inits(), [&](const CXXCtorInitializer *Init) {
             return Init->isDelegatingInitializer() ||
                    (Init->getMember() == Field &&
                     (Init->isWritten() || Init->isInClassMemberInitializer()));
           });
  });
}

void UseChecker::checkOwner(const VarDecl &Var) {
  if (!Var.hasLocalStorage() || !holdsSReg(Var.getType()) ||
      isAutomaticSReg(Var))
    return;
  auto Warn = [&](const char *Consequence) {
    reportWarning(Context, Var.getLocation(),
                  "the SReg in '" + Var.getNameAsString() +
                      "' is a reply word in memory, which must start as zero" +
                      Consequence);
  };
  if (!Var.hasAttr<CleanupAttr>() && !mayBeDrained(Var.getType()))
    Warn(" and is never drained; hold an SRegRef instead, or wait in a "
         "destructor or a cleanup");
  else if (!mayStartAsZero(Var))
    Warn("; give it an initialiser");
}

void UseChecker::checkSReg(const VarDecl &SReg) {
  if (!SReg.getType()->isConstantSizeType())
    reportError(Context, SReg.getLocation(),
                "an array of SRegs cannot have a variable length");
  else if (isa_and_nonnull<CoroutineBodyStmt>(Facts.Function.getBody()))
    reportError(Context, SReg.getLocation(),
                "a coroutine cannot have an automatic SReg; use an SRegWord");
}

void UseChecker::checkReturned(const Expr &Value, SourceLocation Loc,
                               unsigned Depth) {
  const Expr *Bare = Value.IgnoreParenCasts();
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Bare)) {
    checkReturned(*Choice->getTrueExpr(), Loc, Depth);
    return checkReturned(*Choice->getFalseExpr(), Loc, Depth);
  }

  Place P = Value.isGLValue() ? Facts.getPlace(Value) : Facts.getPointee(Value);
  if (const VarDecl *SReg = Facts.getOwnSReg(P))
    return reportError(Context, Loc,
                       "cannot return the handle of '" + SReg->getName() +
                           "', which is released when its scope ends");
  // Follow a pointer that is never changed, but not round `SRegRef h = h`.
  constexpr unsigned MaxAliases = 8;
  if (P.IsIndirect && P.getVariable()->getInit() && Depth < MaxAliases)
    checkReturned(*P.getVariable()->getInit(), Loc, Depth + 1);
}

void UseChecker::refuseCopy(QualType Type, SourceLocation Loc) {
  if (isSReg(Type))
    reportError(Context, Loc, "cannot copy an SReg; pass an SRegRef instead");
  else
    reportError(Context, Loc,
                "cannot copy '" + Type.getUnqualifiedType().getAsString() +
                    "', which holds an SReg");
}

/// Catches an access through a cast. Naming a field has its own check.
void UseChecker::checkAccess(const Expr &LValue) {
  if (!isa<MemberExpr>(LValue.IgnoreParens()) &&
      Facts.getOwnSReg(Facts.getPlace(LValue)))
    reportError(Context, LValue.getExprLoc(), FieldError);
}

void UseChecker::checkCast(const CastExpr &Cast) {
  const Expr &From = *Cast.getSubExpr()->IgnoreParens();
  if (Cast.getCastKind() == CK_ToVoid)
    Discarded.insert(&From);
  if (Cast.getCastKind() != CK_LValueToRValue || Discarded.contains(&Cast))
    return;
  if (!holdsSReg(Cast.getType()))
    checkAccess(From);
  // `*job = (struct job){0}` is how C zeroes a struct, and loses no reply.
  else if (!isa<CompoundLiteralExpr>(From))
    refuseCopy(Cast.getType(), Cast.getExprLoc());
}

/// The backend needs a literal, which -O0 would not make of `kindOf(Device)`.
void UseChecker::checkKind(CallExpr &Issue) {
  Expr *Kind = Issue.getArg(1);
  std::optional<int64_t> Value = getConstant(*Kind, Context);
  if (!Value || *Value > MaxDeviceKind)
    return reportError(Context, Kind->getExprLoc(),
                       "the kind of a request must be a constant from 0 to " +
                           Twine(MaxDeviceKind));
  Issue.setArg(1, IntegerLiteral::Create(Context, llvm::APInt(32, *Value),
                                         Kind->getType(), Kind->getExprLoc()));
}

void UseChecker::checkCall(CallExpr &Call) {
  if (getOperation(Call) == Operation::Issue)
    checkKind(Call);
  if (isMemoryFill(Call) && Facts.getOwnSReg(Facts.getPointee(*Call.getArg(0))))
    reportError(Context, Call.getExprLoc(), FieldError);
  if (!isMemoryCopy(Call))
    return;
  for (const Expr *Arg : {Call.getArg(0), Call.getArg(1)}) {
    const Type *Target =
        Arg->IgnoreParenImpCasts()->getType()->getPointeeOrArrayElementType();
    // Copying just the members before an SReg is fine.
    std::optional<int64_t> Bytes = getConstant(*Call.getArg(2), Context);
    if (holdsSReg({Target, 0}) &&
        (isSReg({Target, 0}) ||
         Bytes >= Context.getTypeSizeInChars(Target).getQuantity()))
      return refuseCopy({Target, 0}, Call.getExprLoc());
  }
}

void UseChecker::checkClause(const OMPClause &Clause) {
  if (!isa<OMPFirstprivateClause, OMPLastprivateClause, OMPCopyinClause,
           OMPCopyprivateClause>(Clause))
    return;
  for (const Stmt *Item : Clause.children()) {
    const auto *Copied = cast<Expr>(Item);
    if (holdsSReg(Copied->getType()))
      refuseCopy(Copied->getType(), Copied->getExprLoc());
  }
}

void sreg::checkInitialiser(const InitListExpr &List,
                            const ASTContext &Context) {
  if (!List.getType()->isRecordType() || !isSReg(List.getType()))
    return;
  for (const Expr *Field : List.inits())
    if (!isa<ImplicitValueInitExpr>(Field) && getConstant(*Field, Context) != 0)
      return reportError(Context, Field->getExprLoc(),
                         "an SReg can only start as zero");
}

void UseChecker::check(Stmt &S) {
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *Var = dyn_cast<VarDecl>(D))
        checkOwner(*Var);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
    if (Return->getRetValue())
      checkReturned(*Return->getRetValue(),
                    Return->getRetValue()->getExprLoc());
  } else if (const auto *Member = dyn_cast<MemberExpr>(&S)) {
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    if (Field && isSReg(Context.getRecordType(Field->getParent())))
      reportError(Context, Member->getMemberLoc(), FieldError);
  } else if (const auto *Cast = dyn_cast<CastExpr>(&S)) {
    checkCast(*Cast);
  } else if (auto *Call = dyn_cast<CallExpr>(&S)) {
    checkCall(*Call);
  } else if (const auto *Directive = dyn_cast<OMPExecutableDirective>(&S)) {
    for (const OMPClause *Clause : Directive->clauses())
      if (Clause)
        checkClause(*Clause);
  } else if (const auto *List = dyn_cast<InitListExpr>(&S)) {
    checkInitialiser(*List, Context);
  } else if (const Expr *Written = getWritten(S)) {
    // Assigning one SReg to another is reported once, as a copy.
    if (!isSReg(Written->getType()) ||
        isa<CompoundLiteralExpr>(
            cast<BinaryOperator>(S).getRHS()->IgnoreParenImpCasts()))
      checkAccess(*Written);
  }
}

void sreg::checkUses(const FunctionFacts &Facts) {
  UseChecker Checker(Facts);
  for (const VarDecl *SReg : Facts.SRegs)
    Checker.checkSReg(*SReg);
  Facts.forEachEvaluated([&](Stmt &S) { Checker.check(S); });
}

static void checkUnion(const RecordDecl &Union) {
  const ASTContext &Context = Union.getASTContext();
  // C++ copies no union whose member cannot be copied, and std::optional and
  // std::variant keep their objects in one.
  for (const FieldDecl *Field : Union.fields())
    if (Context.getLangOpts().CPlusPlus11 ? isSReg(Field->getType())
                                          : holdsSReg(Field->getType()))
      reportError(Context, Field->getLocation(), "a union cannot hold an SReg");
}

/// These cannot hold any array, and would fail deep in their own headers.
static void checkContainer(const ClassTemplateSpecializationDecl &Class) {
  static constexpr StringRef Containers[] = {"vector", "deque", "list",
                                             "forward_list"};
  if (!Class.isInStdNamespace() || !is_contained(Containers, Class.getName()))
    return;
  const TemplateArgument &Element = Class.getTemplateArgs()[0];
  if (Element.getKind() == TemplateArgument::Type &&
      Element.getAsType()->isArrayType() && isSReg(Element.getAsType()))
    reportError(Class.getASTContext(), Class.getPointOfInstantiation(),
                "std::" + Class.getName() +
                    " cannot hold SReg, which is an array; use SRegWord");
}

void sreg::checkRecord(const RecordDecl &Record) {
  if (Record.isUnion())
    checkUnion(Record);
  else if (auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&Record))
    checkContainer(*Class);
}
