//===- Verilated.h - The lock-step test bench for Verilator -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_VERILATED_H
#define R0_VERILATED_H

#include "r0/LockStep.h"
#include <cstdio>
#include <cstring>
#include <vector>

namespace r0 {

/// A whole `main`. \p Core is the class that Verilator makes of the top module.
template <typename Core> int runInLockStep(int argc, char **argv) {
  std::vector<const char *> Words;
  for (int I = 1; I < argc; ++I) {
    if (!std::strcmp(argv[I], "--help")) {
      std::printf("Usage: %s [OPTIONS] PROGRAM [+PLUSARG...]\n\n"
                  "Runs a program for the board on a core, in lock-step with "
                  "the simulator.\nThe options are r0-sim's, less its reports, "
                  "and --patience=CYCLES.\nThe exit status is as r0-sim's, or "
                  "123 at a difference.\n",
                  argv[0]);
      return 0;
    }
    if (argv[I][0] != '+')
      Words.push_back(argv[I]);
  }
  Words.push_back(nullptr);
  char Error[1024];
  R0LockStep *Run = R0SimLockStepOpen(Words.data(), Error, sizeof(Error));
  if (!Run) {
    std::fprintf(stderr, "lock-step: error: %s\n", Error);
    return R0LockStepFailed;
  }

  Core Top;
  auto &Context = *Top.contextp();
  Context.commandArgs(argc, argv);
  Context.traceEverOn(true);
  auto SetClock = [&](bool Level) {
    Top.clock = Level;
    Top.eval();
    Context.timeInc(1);
  };

  Top.reset = 1;
  for (unsigned Edge = 0; Edge != 16; ++Edge)
    SetClock(Edge % 2);
  Top.reset = 0;

  R0CoreInputs Inputs = {};
  int Status = R0LockStepRunning;
  while (Status == R0LockStepRunning && !Context.gotFinish()) {
#define R0_DRIVE(Member, Port) Top.Port = Inputs.Member;
    R0_CORE_INPUTS(R0_DRIVE)
#undef R0_DRIVE
    Top.write_error = 0;
    SetClock(false);
    if (Top.write_bytes &&
        R0SimLockStepRefusesWrite(Run, Top.write_address, Top.write_bytes)) {
      Top.write_error = 1;
      Top.eval();
    }

#define R0_SAMPLE(Member, Port) Top.Port,
    R0CoreOutputs Outputs = {R0_CORE_OUTPUTS(R0_SAMPLE)};
#undef R0_SAMPLE
    Status = R0SimLockStepClock(Run, &Outputs, &Inputs);
    SetClock(true);
  }
  Top.final();

  bool WasCutShort = Status == R0LockStepRunning;
  std::fputs(WasCutShort ? "lock-step: error: the Verilog called $finish\n"
                         : R0SimLockStepGetReport(Run),
             stderr);
  R0SimLockStepClose(Run);
  return WasCutShort ? R0LockStepFailed : Status;
}

} // namespace r0

#endif // R0_VERILATED_H
