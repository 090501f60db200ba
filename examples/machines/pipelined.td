// A classic pipeline of five stages, with an iterative divider.

include "r0/Machine.td"

def Pipelined : Machine {
  let LoadLatency = 2;
  let MultiplyLatency = 3;
  let DivideLatency = 16;
  let TakenBranchPenalty = 2;
}
