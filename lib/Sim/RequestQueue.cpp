//===- RequestQueue.cpp - The requests in flight --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RequestQueue.h"
#include "CopyEngine.h"
#include "Trap.h"

using namespace llvm;
using namespace r0::sim;

static const char *describe(R0BufferRole Role) {
  return Role == R0Source ? "source" : "destination";
}

/// Past this many cycles after it is ready, no order but the latest holds a
/// request back.
static constexpr unsigned MaxDelayLog2 = 12;

RequestQueue::RequestQueue(const Config &Options, Memory &Mem, Wiring Wires,
                           const State &CPU, ReplyHandler Deliver)
    : Options(Options), Mem(Mem), Wires(Wires), CPU(CPU),
      Deliver(std::move(Deliver)),
      Completion(
          Wires.Events.add(/*Lines=*/~0u, [this] { return completeFirst(); })),
      Random(Options.Seed) {
  Engines[0] = {makeCopyEngine(Options.Bandwidth)};
}

void RequestQueue::attach(uint32_t Kind, Plugin &Owner) {
  Engines[Kind] = {Owner.getEngine(), &Owner};
}

const RequestQueue::Buffer *
RequestQueue::findConflict(Buffer New, const Request *Owner) const {
  for (const auto &R : InFlight) {
    if (R.get() == Owner)
      continue;
    for (const Buffer &Old : R->Buffers)
      if (Old.Bytes.overlaps(New.Bytes) &&
          (Old.Role == R0Destination || New.Role == R0Destination))
        return &Old;
  }
  return nullptr;
}

Error RequestQueue::check(Access Kind, Range Bytes) const {
  bool IsLoad = Kind == Access::Load;
  if (IsLoad && !Options.GuardsLoads)
    return Error::success();
  const Buffer *Old = findConflict({Bytes, IsLoad ? R0Source : R0Destination});
  if (!Old)
    return Error::success();
  return makeError("{0} {1}, in the {2} of a request in flight",
                   IsLoad ? "load from" : "store to",
                   hex(std::max(Bytes.Begin, Old->Bytes.Begin)),
                   describe(Old->Role));
}

Error RequestQueue::checkFree(uint32_t Address) const {
  const Buffer *Old = findConflict({Range::ofSize(Address, 1), R0Destination});
  if (!Old)
    return Error::success();
  return makeError("free of {0}, in the {1} of a request in flight",
                   hex(Address), describe(Old->Role));
}

void RequestQueue::recordFault(R0Request *Public, const char *Message) {
  auto &R = static_cast<Request &>(*Public);
  if (R.Fault.empty())
    R.Fault = formatv("{0} request: {1}", R.Server->Device.Name, Message);
}

Error RequestQueue::takeFault(const Request &R) {
  if (!R.Fault.empty())
    return createStringError(printable(R.Fault));
  return R.Server->Owner ? R.Server->Owner->takeFault() : Error::success();
}

void *RequestQueue::mapBuffer(R0Request *Public, uint32_t Address,
                              uint32_t Size, R0BufferRole Role) {
  auto &R = static_cast<Request &>(*Public);
  RequestQueue &Queue = *R.Queue;
  Buffer New = {Range::ofSize(Address, Size), Role};
  // The heap may shrink after Start, but what was mapped then must map again.
  auto IsSame = [&](const Buffer &Old) {
    return Old.Role == Role && Old.Bytes.Begin == Address &&
           Old.Bytes.size() == Size;
  };
  Access Kind = Role == R0Source ? Access::Load : Access::Store;
  if (!Queue.Mem.allows(Kind, New.Bytes) && none_of(R.Buffers, IsSame))
    return nullptr;
  if (Role == R0Destination)
    Queue.Mem.willWrite(New.Bytes);
  if (!R.IsStarting)
    return Queue.Mem.at(Address);

  std::string Fault;
  if (R.Buffers.size() == MaxBuffers)
    Fault = formatv("more than {0} buffers", MaxBuffers);
  else if (const Buffer *Old = Queue.findConflict(New, &R))
    Fault =
        formatv("its {0} at {1} overlaps the {2} at {3}, which is in flight",
                describe(Role), hex(Address), describe(Old->Role),
                hex(Old->Bytes.Begin));
  if (!Fault.empty()) {
    recordFault(Public, Fault.c_str());
    return nullptr;
  }
  R.Buffers.push_back(New);
  Queue.Mem.watch(New.Bytes);
  return Queue.Mem.at(Address);
}

uint64_t RequestQueue::chooseDue(uint64_t Ready) {
  if (IsFollowing)
    return EventQueue::Never;
  if (Options.Order == AsyncOrder::Eager)
    return Ready;
  if (Options.Order == AsyncOrder::Latest)
    return Wires.Lines.isEnabled(R0_REPLY) ? Ready + (1 << MaxDelayLog2)
                                           : EventQueue::Never;
  // Each scale is as likely, to suit loops of any length.
  uint64_t Scale = uint64_t(1) << Random() % (MaxDelayLog2 + 1);
  return Ready + Random() % Scale;
}

void RequestQueue::boundDelays() {
  for (const auto &R : InFlight)
    R->Due = std::min(R->Due, R->Ready + (1 << MaxDelayLog2));
  reschedule();
}

void RequestQueue::reschedule() {
  auto IsEarlier = [](const auto &A, const auto &B) {
    return std::tie(A->Due, A->Ready, A->Event.Serial) <
           std::tie(B->Due, B->Ready, B->Event.Serial);
  };
  // Most often one request is out of place.
  for (auto Next = InFlight.begin();
       (Next = std::is_sorted_until(InFlight.begin(), InFlight.end(),
                                    IsEarlier)) != InFlight.end();)
    std::rotate(std::upper_bound(InFlight.begin(), Next, *Next, IsEarlier),
                Next, std::next(Next));
  Wires.Events.schedule(Completion, InFlight.empty() ? EventQueue::Never
                                                     : InFlight.front()->Due);
}

Error RequestQueue::issue(uint32_t Slot, uint32_t Kind,
                          std::array<uint32_t, 3> Operands,
                          uint64_t ReplyCost) {
  auto Found = Engines.find(Kind);
  if (Found == Engines.end())
    return makeTrap(R0CauseNoEngine, Kind,
                    "no device of kind {0} is attached (see --device)", Kind);
  auto &[Device, Owner, BusyUntil] = Found->second;
  while (InFlight.size() == Options.QueueLength)
    if (Error E = stallFor(*InFlight.front(), Stall::Queue, /*CanLeave=*/true))
      return E;

  auto Made = std::make_unique<Request>();
  Request &R = *Made;
  auto [A, B, C] = Operands;
  static_cast<R0Request &>(R) = {
      Kind,      A,           B,
      C,         /*State=*/0, Owner ? Owner->Context : Device.Context,
      mapBuffer, recordFault, Owner};
  R.Queue = this;
  R.Server = &Found->second;
  R.Event = {Wires.Counts.Requests, Device.Name, Slot, Operands};
  R.IsStarting = true;
  uint32_t Busy = Device.Start(&R);
  R.IsStarting = false;
  if (Error E = takeFault(R)) {
    for (const Buffer &Mapped : R.Buffers)
      Mem.unwatch(Mapped.Bytes);
    return E;
  }

  BusyUntil = std::max(BusyUntil, Wires.now() + 1) + Busy;
  R.Ready = BusyUntil + Options.Latency + ReplyCost;
  R.Due = chooseDue(R.Ready);
  ++Wires.Counts.Requests;
  for (Observer *O : Wires.Counts.Observers) {
    O->requestIssued(R.Event);
    O->busy(Device.Name, Kind, BusyUntil - Busy, Busy);
  }
  InFlight.push_back(std::move(Made));
  reschedule();
  return Error::success();
}

Error RequestQueue::completeFirst() {
  std::unique_ptr<Request> R = std::move(InFlight.front());
  InFlight.erase(InFlight.begin());
  reschedule();

  uint32_t Reply = R->Server->Device.Finish(R.get());
  for (const Buffer &B : R->Buffers)
    Mem.unwatch(B.Bytes);
  Deliver(R->Event.Slot, Reply);
  Wires.Lines.raise(R0_REPLY);
  for (Observer *O : Wires.Counts.Observers)
    O->requestCompleted(R->Event, Reply);
  return takeFault(*R);
}

Error RequestQueue::complete(uint32_t Serial) {
  auto Found = find_if(InFlight, [&](const auto &R) {
    return static_cast<uint32_t>(R->Event.Serial) == Serial;
  });
  if (Found == InFlight.end())
    return makeError("request {0} is not in flight", Serial);
  std::rotate(InFlight.begin(), Found, std::next(Found));
  return completeFirst();
}

/// Makes \p R due as soon as it is ready, and moves on to the next event.
Error RequestQueue::stallFor(Request &R, Stall Cause, bool CanLeave) {
  if (!IsFollowing && std::exchange(R.Due, R.Ready) != R.Ready)
    reschedule();
  uint64_t Next = Wires.Events.getNext();
  if (Next > Wires.now()) {
    if (CanLeave && CPU.Control[R0ControlEnable] &&
        CPU.Control[R0ControlInterruptVector]) {
      if (Wires.Lines.isRaised())
        return make_error<Trap>(R0CauseInterrupt, 0);
      if (Cause == Stall::Wait && CPU.Control[R0ControlYield])
        return make_error<Trap>(R0CauseWait, R.Event.Slot);
    }
    if (IsFollowing)
      return make_error<Trap>(
          R0CauseDeadlock, R.Event.Slot,
          formatv("it must wait for the reply to request {0}", R.Event.Serial));
    Wires.Counts.stall(Cause, Next - Wires.now(), R.Event.Slot);
  }
  return Wires.Events.fireUntil(Wires.now());
}

Error RequestQueue::drain(Range Slots, bool CanLeave) {
  while (true) {
    auto Wanted = find_if(
        InFlight, [&](auto &R) { return Slots.contains(R->Event.Slot); });
    if (Wanted == InFlight.end())
      return Error::success();
    if (Error E = stallFor(**Wanted, Stall::Wait, CanLeave))
      return E;
  }
}
