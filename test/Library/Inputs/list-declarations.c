// Usage: list-declarations PREPROCESSED-FILE CLANG-FLAG...
//
// Prints the symbol, the qualified name and the header of each function and
// object that the file leaves to a library.

#include <clang-c/Index.h>
#include <stdio.h>

static void print(CXString Text) {
  fputs(clang_getCString(Text), stdout);
  clang_disposeString(Text);
}

static void printScope(CXCursor Scope) {
  if (clang_isTranslationUnit(Scope.kind))
    return;
  printScope(clang_getCursorSemanticParent(Scope));
  if (Scope.kind != CXCursor_LinkageSpec &&
      !clang_Cursor_isInlineNamespace(Scope)) {
    print(clang_getCursorSpelling(Scope));
    fputs("::", stdout);
  }
}

static int forbidsCopying(CXCursor C) {
  return clang_getCXXAccessSpecifier(C) == CX_CXXPrivate &&
         (clang_CXXConstructor_isCopyConstructor(C) ||
          clang_CXXMethod_isCopyAssignmentOperator(C));
}

static int isLeftToLibrary(CXCursor C) {
  return clang_Cursor_isNull(clang_getCursorDefinition(C)) &&
         clang_getCursorLinkage(C) == CXLinkage_External &&
         clang_getCursorVisibility(C) == CXVisibility_Default &&
         clang_getCursorAvailability(C) != CXAvailability_NotAvailable &&
         !forbidsCopying(C) && !clang_Cursor_isFunctionInlined(C) &&
         !clang_CXXMethod_isPureVirtual(C) &&
         clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(C));
}

static enum CXChildVisitResult visit(CXCursor C, CXCursor Parent, void *Data) {
  switch (C.kind) {
  case CXCursor_Namespace:
  case CXCursor_LinkageSpec:
  case CXCursor_ClassDecl:
  case CXCursor_StructDecl:
    return CXChildVisit_Recurse;
  case CXCursor_FunctionDecl:
  case CXCursor_VarDecl:
  case CXCursor_CXXMethod:
  case CXCursor_Constructor:
  case CXCursor_Destructor:
  case CXCursor_ConversionFunction:
    if (isLeftToLibrary(C)) {
      CXString Header;
      clang_getPresumedLocation(clang_getCursorLocation(C), &Header, 0, 0);
      print(clang_Cursor_getMangling(C));
      putchar('\t');
      printScope(clang_getCursorSemanticParent(C));
      print(clang_getCursorSpelling(C));
      putchar('\t');
      print(Header);
      putchar('\n');
    }
    return CXChildVisit_Continue;
  default:
    return CXChildVisit_Continue;
  }
}

int main(int argc, const char **argv) {
  CXTranslationUnit Unit = clang_parseTranslationUnit(
      clang_createIndex(0, /*displayDiagnostics=*/1), argv[1], argv + 2,
      argc - 2, 0, 0, CXTranslationUnit_None);
  if (!Unit || clang_getNumDiagnostics(Unit))
    return 1;
  clang_visitChildren(clang_getTranslationUnitCursor(Unit), visit, 0);
}
