//===- fenv.c - A floating-point environment that never changes -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Soft float rounds to nearest and raises no flag. So each call succeeds, but
// for those that ask for another mode or a flag.
//
//===----------------------------------------------------------------------===//

#include <fenv.h>

static const fenv_t Only;
const fenv_t *_fe_dfl_env = &Only;

int fegetround(void) { return FE_TONEAREST; }
int fesetround(int Mode) { return Mode != FE_TONEAREST; }

int feclearexcept(int Flags) { return 0; }
int fetestexcept(int Flags) { return 0; }
int feraiseexcept(int Flags) { return Flags != 0; }
int fegetexceptflag(fexcept_t *Saved, int Flags) { return *Saved = 0; }
int fesetexceptflag(const fexcept_t *Saved, int Flags) { return 0; }

int fegetenv(fenv_t *Saved) { return *Saved = 0; }
int feholdexcept(fenv_t *Saved) { return *Saved = 0; }
int fesetenv(const fenv_t *Saved) { return 0; }
int feupdateenv(const fenv_t *Saved) { return 0; }
