//===- R0HandlerAttribute.cpp - __attribute__((r0_interrupt)) -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// clang keeps the name `interrupt` for the targets that are built into it.
//
//===----------------------------------------------------------------------===//

#include "r0/ClangHooks.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/ParsedAttrInfo.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/ParsedAttr.h"

using namespace clang;

namespace {

struct HandlerAttribute final : ParsedAttrInfo {
  HandlerAttribute() {
    static constexpr Spelling Names[] = {{ParsedAttr::AS_GNU, "r0_interrupt"}};
    Spellings = Names;
  }

  bool existsInTarget(const TargetInfo &Target) const override {
    return Target.hasFeature(r0::ArchName);
  }

  AttrHandling handleDeclAttribute(Sema &, Decl *D,
                                   const ParsedAttr &Attr) const override {
    ASTContext &Context = D->getASTContext();
    if (!isa<FunctionDecl>(D)) {
      DiagnosticsEngine &Diags = Context.getDiagnostics();
      Diags.Report(Attr.getLoc(),
                   Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                         "only a function can be a handler"));
      return AttributeNotApplied;
    }
    D->addAttr(AnnotateAttr::Create(Context, r0::HandlerAnnotation, nullptr, 0,
                                    Attr.getRange()));
    return AttributeApplied;
  }
};

} // namespace

static const ParsedAttrInfoRegistry::Add<HandlerAttribute>
    HandlerRegistration("r0_interrupt", "a function that a vector points at");
