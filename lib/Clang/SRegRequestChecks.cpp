//===- SRegRequestChecks.cpp - Warn of requests that are wrong ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Follows each request of a function along its control-flow graph, and warns
// only where no path could make the code right:
//
//   a request that is never waited for   no wait or poll may come after it
//   a wait with no request               no request may come before it
//   a buffer written, or dying           the request is in flight on all paths
//
// The first two need an SReg that nothing but the operations ever names.
//
//===----------------------------------------------------------------------===//

#include "SRegFunction.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Analysis/CFG.h"
#include "llvm/ADT/BitVector.h"

using namespace clang;
using namespace r0;
using namespace r0::sreg;
using llvm::BitVector;

/// Each statement is checked against each request in flight, so a function with
/// more requests than this is not checked.
static constexpr unsigned MaxRequests = 1024;

namespace {

struct Range {
  Place Start;
  std::optional<int64_t> Size;
};

struct Request {
  const CallExpr *Call;
  Place Handle;
  /// For a copy, its destination and then its source.
  SmallVector<Range, 2> Buffers;
  bool IsWaitedFor = false;
  bool ReachesEnd = false;
};

/// The requests that are in flight on some path, and on all.
struct InFlight {
  BitVector May, Must;
};

class RequestChecker {
public:
  explicit RequestChecker(const FunctionFacts &Facts);
  void run(const CFG &Graph);

private:
  Range getRange(const Expr &Pointer, const Expr &Size) const {
    return {Facts.getPointee(Pointer), getConstant(Size, Context)};
  }
  const VarDecl *getPrivate(const Place &Handle) const {
    const VarDecl *SReg = Facts.getOwnSReg(Handle);
    return Facts.isPrivate(SReg) ? SReg : nullptr;
  }
  int64_t getSize(QualType T) const {
    return Context.getTypeSizeInChars(T).getQuantity();
  }
  bool overlap(const Range &Buffer, const Range &Write) const;

  InFlight flowThrough(const CFGBlock &Block, InFlight Now);
  void visit(const Stmt &S, InFlight &Now);
  void start(const CallExpr &Call, InFlight &Now);
  void observe(const CallExpr &Call, bool Waits, InFlight &Now);
  void runUnknownCode(InFlight &Now);
  void endLifetimes(ArrayRef<const VarDecl *> Dying, SourceLocation Loc,
                    InFlight &Now);
  void checkWrite(const Range &Write, SourceLocation Loc, const InFlight &Now);
  void warnInFlight(SourceLocation Loc, const Twine &Message, const Request &R);

  const FunctionFacts &Facts;
  ASTContext &Context;
  SmallVector<Request> Requests;
  /// Set for the last pass, once the states are final.
  bool Reports = false;
};

} // namespace

static bool startsRequest(const CallExpr *Call) {
  std::optional<Operation> Op = getOperation(*Call);
  return Op == Operation::Request || Op == Operation::Issue;
}

RequestChecker::RequestChecker(const FunctionFacts &Facts)
    : Facts(Facts), Context(Facts.Context) {
  for (const CallExpr *Call :
       make_filter_range(Facts.Operations, startsRequest)) {
    Requests.push_back({Call, Facts.getPointee(*Call->getArg(0)), {}});
    if (getOperation(*Call) == Operation::Issue &&
        getConstant(*Call->getArg(1), Context) != 0)
      continue;
    ArrayRef<const Expr *> Args(Call->getArgs(), Call->getNumArgs());
    Args = Args.take_back(3);
    Requests.back().Buffers = {getRange(*Args[0], *Args[2]),
                               getRange(*Args[1], *Args[2])};
  }
}

bool RequestChecker::overlap(const Range &Buffer, const Range &Write) const {
  std::optional<int64_t> A = Buffer.Start.Offset, B = Write.Start.Offset;
  if (!Buffer.Start.hasBaseOf(Write.Start) || !A || Buffer.Size <= 0 ||
      Write.Size <= 0)
    return false;
  if (B)
    return *A < *B + *Write.Size && *B < *A + *Buffer.Size;
  const VarDecl *Whole = Buffer.Start.getObject();
  return Whole && !Whole->getType()->isIncompleteType() &&
         Whole->getType()->isConstantSizeType() && A == 0 &&
         Buffer.Size >= getSize(Whole->getType());
}

void RequestChecker::warnInFlight(SourceLocation Loc, const Twine &Message,
                                  const Request &R) {
  reportWarning(Context, Loc, Message + " while a request on it is in flight");
  reportNote(Context, R.Call->getExprLoc(), "the request starts here");
}

void RequestChecker::checkWrite(const Range &Write, SourceLocation Loc,
                                const InFlight &Now) {
  if (!Reports)
    return;
  for (unsigned R : Now.Must.set_bits())
    for (const Range &Buffer : Requests[R].Buffers)
      if (overlap(Buffer, Write))
        return warnInFlight(Loc,
                            "buffer '" + Write.Start.getVariable()->getName() +
                                "' is written",
                            Requests[R]);
}

void RequestChecker::start(const CallExpr &Call, InFlight &Now) {
  for (auto [Index, R] : enumerate(Requests))
    if (R.Call == &Call) {
      if (!R.Buffers.empty())
        checkWrite(R.Buffers.front(), Call.getExprLoc(), Now);
      Now.May.set(Index);
      Now.Must.set(Index);
    }
}

void RequestChecker::observe(const CallExpr &Call, bool Waits, InFlight &Now) {
  Place Handle = Facts.getPointee(*Call.getArg(0));
  const VarDecl *SReg = getPrivate(Handle);
  if (!SReg)
    return runUnknownCode(Now);

  bool FindsRequest = false;
  for (unsigned Index : Now.May.set_bits()) {
    Request &R = Requests[Index];
    bool AreKnown = R.Handle.Offset && Handle.Offset;
    if (!R.Handle.hasBaseOf(Handle) ||
        (AreKnown && R.Handle.Offset != Handle.Offset))
      continue;
    FindsRequest = R.IsWaitedFor = true;
    Now.Must.reset(Index);
    if (Waits && AreKnown)
      Now.May.reset(Index);
  }
  if (Reports && Waits && !FindsRequest)
    reportWarning(Context, Call.getExprLoc(),
                  "no request on '" + SReg->getName() +
                      "' can reach this wait");
}

/// Such code may wait on any SReg that is not private.
void RequestChecker::runUnknownCode(InFlight &Now) {
  for (unsigned R : Now.Must.set_bits())
    if (!getPrivate(Requests[R].Handle))
      Now.Must.reset(R);
}

void RequestChecker::visit(const Stmt &S, InFlight &Now) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  if (std::optional<Operation> Op = getOperation(S)) {
    if (Op == Operation::Wait || Op == Operation::Poll)
      observe(*Call, Op == Operation::Wait, Now);
    else
      start(*Call, Now);
  } else if (Call && (isMemoryCopy(*Call) || isMemoryFill(*Call))) {
    checkWrite(getRange(*Call->getArg(0), *Call->getArg(2)), Call->getExprLoc(),
               Now);
  } else if (const Expr *Written = getWritten(S)) {
    checkWrite({Facts.getPlace(*Written), getSize(Written->getType())},
               Written->getExprLoc(), Now);
  } else if (isa<CallExpr, CXXConstructExpr, CXXNewExpr, CXXDeleteExpr,
                 CXXBindTemporaryExpr, AsmStmt>(S)) {
    runUnknownCode(Now);
  }
}

/// \p Dying leave their scopes together, so an SReg among them is drained in
/// time for the buffers among them.
void RequestChecker::endLifetimes(ArrayRef<const VarDecl *> Dying,
                                  SourceLocation Loc, InFlight &Now) {
  for (unsigned Index : Now.May.set_bits()) {
    Request &R = Requests[Index];
    if (is_contained(Dying, R.Handle.getObject()) &&
        Facts.getOwnSReg(R.Handle)) {
      R.ReachesEnd = true;
      Now.May.reset(Index);
      Now.Must.reset(Index);
    }
    for (const Range &Buffer : R.Buffers) {
      const VarDecl *Object = Buffer.Start.getObject();
      if (!Now.Must[Index] || Buffer.Size == 0 || !is_contained(Dying, Object))
        continue;
      if (Reports)
        warnInFlight(Loc,
                     "buffer '" + Object->getName() + "' goes out of scope", R);
      Now.Must.reset(Index);
    }
  }
}

InFlight RequestChecker::flowThrough(const CFGBlock &Block, InFlight Now) {
  SmallVector<const VarDecl *> Dying;
  SourceLocation Loc;
  auto Flush = [&] {
    if (!Dying.empty())
      endLifetimes(Dying, Loc, Now);
    Dying.clear();
  };
  for (const CFGElement &Element : Block) {
    if (auto Statement = Element.getAs<CFGStmt>()) {
      Flush();
      visit(*Statement->getStmt(), Now);
    } else if (auto End = Element.getAs<CFGLifetimeEnds>()) {
      Dying.push_back(End->getVarDecl());
      Loc = End->getTriggerStmt()->getEndLoc();
    } else if (!Element.getAs<CFGInitializer>()) {
      // A destructor, or a cleanup function.
      runUnknownCode(Now);
    }
  }
  Flush();
  return Now;
}

void RequestChecker::run(const CFG &Graph) {
  std::vector<std::optional<InFlight>> Entry(Graph.getNumBlockIDs());
  BitVector None(Requests.size());
  Entry[Graph.getEntry().getBlockID()] = {None, None};
  // Blocks are numbered from the end of the function.
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const CFGBlock *Block : llvm::reverse(Graph)) {
      if (!Entry[Block->getBlockID()])
        continue;
      InFlight Out = flowThrough(*Block, *Entry[Block->getBlockID()]);
      for (const CFGBlock *Next : Block->succs()) {
        if (!Next)
          continue;
        std::optional<InFlight> &In = Entry[Next->getBlockID()];
        Changed |= !In || Out.May.test(In->May) || In->Must.test(Out.Must);
        if (!In)
          In = Out;
        In->May |= Out.May;
        In->Must &= Out.Must;
      }
    }

  Reports = true;
  for (const CFGBlock *Block : llvm::reverse(Graph))
    if (Entry[Block->getBlockID()])
      flowThrough(*Block, *Entry[Block->getBlockID()]);
  for (const Request &R : Requests)
    if (const VarDecl *SReg = getPrivate(R.Handle);
        SReg && R.ReachesEnd && !R.IsWaitedFor)
      reportWarning(Context, R.Call->getExprLoc(),
                    "this request on '" + SReg->getName() +
                        "' is never waited for");
}

/// After a longjmp or a throw, control takes paths that the graph does not
/// show.
static bool hasHiddenPaths(const FunctionFacts &Facts) {
  bool Found = false;
  Facts.forEachEvaluated([&](const Stmt &S) {
    const auto *Call = dyn_cast<CallExpr>(&S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    Found |=
        isa<CXXTryStmt>(S) || (Callee && Callee->hasAttr<ReturnsTwiceAttr>());
  });
  return Found;
}

void sreg::checkRequests(const FunctionFacts &Facts) {
  Stmt *Body = Facts.Function.getBody();
  if (!Body || Facts.Operations.empty() || hasHiddenPaths(Facts) ||
      count_if(Facts.Operations, startsRequest) > MaxRequests)
    return;
  CFG::BuildOptions Options;
  Options.setAllAlwaysAdd();
  Options.AddLifetime = Options.AddImplicitDtors = true;
  Options.AddInitializers = true;
  // A branch on a constant of one configuration makes nothing certain.
  Options.PruneTriviallyFalseEdges = false;
  if (auto Graph =
          CFG::buildCFG(&Facts.Function, Body, &Facts.Context, Options))
    RequestChecker(Facts).run(*Graph);
}
