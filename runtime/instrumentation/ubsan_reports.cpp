//===- ubsan_reports.cpp - Prints undefined behaviour ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// compiler-rt's handlers judge each check and word its message. They report
// through a layer that needs an operating system, and this takes its place.
//
//===----------------------------------------------------------------------===//

#include "r0/Hardware.h"
#include "ubsan/ubsan_diag.h"
#include "ubsan/ubsan_flags.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

using namespace __sanitizer;
using namespace __ubsan;

// A C++ program has this, and only those have such names.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] char *__cxa_demangle(const char *, char *, size_t *,
                                              int *);

void __sanitizer::Die() { abort(); }

void __sanitizer::CheckFailed(const char *File, int Line, const char *Condition,
                              u64, u64) {
  fprintf(stderr, "%s:%d: the sanitiser's check %s failed\n", File, Line,
          Condition);
  abort();
}

extern "C" void *__sanitizer_internal_memcpy(void *To, const void *From,
                                             uptr Size) {
  return memcpy(To, From, Size);
}

int __sanitizer::internal_strcmp(const char *A, const char *B) {
  return strcmp(A, B);
}

static void printArgument(const Diag::Arg &Argument) {
  switch (Argument.Kind) {
  case Diag::AK_String:
    fputs(Argument.String, stderr);
    break;
  case Diag::AK_TypeName: {
    char *Plain = __cxa_demangle ? __cxa_demangle(Argument.String, nullptr,
                                                  nullptr, nullptr)
                                 : nullptr;
    fprintf(stderr, "'%s'", Plain ? Plain : Argument.String);
    free(Plain);
    break;
  }
  case Diag::AK_UInt:
    fprintf(stderr, "%llu", Argument.UInt);
    break;
  case Diag::AK_SInt:
    fprintf(stderr, "%lld", Argument.SInt);
    break;
  case Diag::AK_Float:
    fprintf(stderr, "%Lg", Argument.Float);
    break;
  case Diag::AK_Pointer:
    fprintf(stderr, "%p", Argument.Pointer);
  }
}

static void printLocation(const Location &Where) {
  if (Where.isMemoryLocation()) {
    fprintf(stderr, "%#lx", (unsigned long)Where.getMemoryLocation());
  } else if (Where.isSymbolizedStack()) {
    fprintf(stderr, "%#lx",
            (unsigned long)Where.getSymbolizedStack()->info.address);
  } else if (Where.isSourceLocation() &&
             !Where.getSourceLocation().isInvalid()) {
    SourceLocation Source = Where.getSourceLocation();
    fprintf(stderr, "%s:%u:%u", Source.getFilename(), Source.getLine(),
            Source.getColumn());
  } else {
    fputs("<unknown>", stderr);
  }
}

Diag &Diag::operator<<(const TypeDescriptor &Type) {
  return AddArg(Type.getTypeName());
}

Diag &Diag::operator<<(const Value &V) {
  const TypeDescriptor &Type = V.getType();
  return AddArg(Type.isSignedIntegerTy()     ? Arg(V.getSIntValue())
                : Type.isUnsignedIntegerTy() ? Arg(V.getUIntValue())
                : Type.isFloatTy()           ? Arg(V.getFloatValue())
                                             : Arg("<unknown>"));
}

Diag::~Diag() {
  printLocation(Loc);
  fputs(Level == DL_Error ? ": runtime error: " : ": note: ", stderr);
  for (const char *Next = Message; *Next; ++Next)
    if (*Next == '%')
      printArgument(Args[*++Next - '0']);
    else
      fputc(*Next, stderr);
  fputc('\n', stderr);
}

ScopedReport::Initializer::Initializer() = default;

ScopedReport::ScopedReport(ReportOptions Opts, Location SummaryLoc,
                           ErrorType Type)
    : Opts(Opts), SummaryLoc(SummaryLoc), Type(Type) {}

ScopedReport::~ScopedReport() {
  const char *Options = getenv("UBSAN_OPTIONS");
  if (Options && strstr(Options, "halt_on_error=1"))
    Die();
}

void ScopedErrorReportLock::Lock() { flockfile(stderr); }
void ScopedErrorReportLock::Unlock() { funlockfile(stderr); }

// The program has no symbols of its own, and no file of suppressions.
Flags __ubsan::ubsan_flags;
bool __ubsan::IsPCSuppressed(ErrorType, uptr, const char *) { return false; }
bool __ubsan::IsVptrCheckSuppressed(const char *) { return false; }

SymbolizedStack *__ubsan::getSymbolizedLocation(uptr PC) {
  auto *Frame =
      static_cast<SymbolizedStack *>(calloc(1, sizeof(SymbolizedStack)));
  CHECK(Frame);
  Frame->info.address = PC;
  return Frame;
}

void SymbolizedStack::ClearAll() { free(this); }

// Nothing can be probed, so a wild pointer to a vtable traps.
bool __sanitizer::IsAccessibleMemoryRange(uptr Begin, uptr) {
  return Begin >= R0_NEAR_START && Begin % 4 == 0;
}
