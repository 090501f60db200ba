//===- picosat.c - Solve random 3-SAT at the threshold --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <picosat.h>

enum { Formulas = 6, Variables = 100, Clauses = 426 };

int main(void) {
  for (int Formula = 0; Formula < Formulas; ++Formula) {
    PicoSAT *Solver = picosat_init();
    for (int Clause = 0; Clause < Clauses; ++Clause) {
      for (int I = 0; I < 3; ++I) {
        int Variable = 1 + nextRandom() % Variables;
        picosat_add(Solver, nextRandom() & 256 ? Variable : -Variable);
      }
      picosat_add(Solver, 0);
    }
    int Satisfiable = picosat_sat(Solver, -1) == PICOSAT_SATISFIABLE;
    printf("%llu propagations: ", picosat_propagations(Solver));
    for (int Variable = 1; Satisfiable && Variable <= Variables; ++Variable)
      putchar(picosat_deref(Solver, Variable) > 0 ? '1' : '0');
    puts(Satisfiable ? "" : "unsatisfiable");
    picosat_reset(Solver);
  }
  return 0;
}
