//===- R0Schedule.td - The scheduling model ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One instruction issues each cycle, and its result is ready for the next.
//
//===----------------------------------------------------------------------===//

def R0Model : SchedMachineModel {
  let IssueWidth = 1;
  let MicroOpBufferSize = 0;
  let LoadLatency = 1;
  let MispredictPenalty = 0;
  let CompleteModel = true;
}

def WriteResult : SchedWrite;

let SchedModel = R0Model in {
  def R0Core : ProcResource<1> { let BufferSize = 0; }
  def : WriteRes<WriteResult, [R0Core]>;
  def : InstRW<[WriteResult], (instrs COPY)>;
}
