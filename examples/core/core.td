// The timing of r0_core. docs/core.md compares what this predicts with the Verilog.

include "r0/Machine.td"

def ReferenceCore : Machine {
  // A result from the commit stage is a cycle too late to forward.
  let LoadLatency = 2;
  let MultiplyLatency = 2;
  // That, after 17 cycles in which the divider holds the pipeline.
  let DivideLatency = 19;
  // Jumps are resolved in the third stage.
  let TakenBranchPenalty = 2;
}
