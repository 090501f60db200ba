//===- Timeline.cpp - Requests, stalls and depth over time ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Timeline.h"

using namespace llvm;
using namespace r0::sim;

static constexpr unsigned CPUTrack = 2;

static std::string describeSlot(uint32_t Handle) {
  return SRegWindow.contains(Handle)
             ? "SReg " + std::to_string(getSRegIndex(Handle))
             : "word " + hex(Handle);
}

static std::string toUTF8(std::string Text) {
  return json::isUTF8(Text) ? std::move(Text) : json::fixUTF8(Text);
}

Timeline::Timeline(const Machine &M, raw_ostream &OS)
    : M(M), Names(M.Program), JSON(OS) {
  JSON.objectBegin();
  JSON.attributeBegin("traceEvents");
  JSON.arrayBegin();
  write("M", "process_name", json::Object{{"name", "R0 (1 us is 1 cycle)"}});
  write("M", "thread_name", json::Object{{"name", "CPU stalls"}});
  depthChanged(0);
}

Timeline::~Timeline() {
  write("i", "end of run", {});
  JSON.arrayEnd();
  JSON.attributeEnd();
  JSON.objectEnd();
}

void Timeline::write(const char *Phase, StringRef Name, json::Object Args,
                     json::Object Fields) {
  Fields["ph"] = Phase;
  Fields["name"] = Name;
  Fields.try_emplace("ts", M.Counts.getCycles());
  Fields["pid"] = 1;
  Fields.try_emplace("tid", CPUTrack);
  Fields["args"] = std::move(Args);
  JSON.value(std::move(Fields));
}

void Timeline::stalled(Stall Cause, uint64_t Cycles, uint32_t Handle) {
  // These would outnumber all else by far.
  if (Cause == Stall::Latency || Cause == Stall::Branch)
    return;
  json::Object Args{{"function", toUTF8(Names.find(M.CPU.PC).getName())},
                    {"address", hex(M.CPU.PC)}};
  if (Handle)
    Args["on"] = describeSlot(Handle);
  write("X", StallNames[static_cast<size_t>(Cause)], std::move(Args),
        json::Object{{"dur", Cycles}});
}

void Timeline::busy(StringRef Device, uint32_t Place, uint64_t From,
                    uint64_t Cycles) {
  auto [Track, IsNew] = Tracks.try_emplace(Place, CPUTrack + 1 + Tracks.size());
  if (IsNew) {
    std::string Name = DeviceWindow.contains(Place)
                           ? formatv("{0} at {1}", Device, hex(Place)).str()
                           : formatv("{0}, kind {1}", Device, Place).str();
    write("M", "thread_name", json::Object{{"name", toUTF8(Name)}},
          json::Object{{"tid", Track->second}});
  }
  write("X", "busy", {},
        json::Object{{"tid", Track->second}, {"ts", From}, {"dur", Cycles}});
}

void Timeline::writeRequest(const char *Phase, const RequestEvent &Request,
                            json::Object Args, int Change) {
  write(
      Phase,
      toUTF8(formatv("{0} on {1}", Request.Device, describeSlot(Request.Slot))),
      std::move(Args),
      json::Object{{"cat", "request"},
                   {"id2", json::Object{{"local", hex(Request.Serial)}}}});
  write("C", "Requests", json::Object{{"in flight", InFlight += Change}});
}

void Timeline::requestIssued(const RequestEvent &Request) {
  auto [A, B, C] = Request.Operands;
  writeRequest(
      "b", Request,
      json::Object{{"function", toUTF8(Names.find(M.CPU.PC).getName())},
                   {"a", hex(A)},
                   {"b", hex(B)},
                   {"c", hex(C)}},
      1);
}

void Timeline::requestCompleted(const RequestEvent &Request, uint32_t Reply) {
  writeRequest("e", Request, json::Object{{"reply", Reply}}, -1);
}

void Timeline::depthChanged(uint32_t Depth) {
  write("C", "SReg", json::Object{{"depth", Depth}});
}
