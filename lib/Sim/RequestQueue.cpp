//===- RequestQueue.cpp - The requests in flight --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RequestQueue.h"
#include "CopyEngine.h"

using namespace llvm;
using namespace r0::sim;

static const char *describe(R0BufferRole Role) {
  return Role == R0Source ? "source" : "destination";
}

RequestQueue::RequestQueue(const Config &Options, Memory &Mem, Monitor &Counts,
                           ReplyHandler Deliver)
    : Options(Options), Mem(Mem), Counts(Counts), Deliver(std::move(Deliver)),
      Random(Options.Seed) {
  Engines[0] = {makeCopyEngine(Options.Bandwidth)};
  for (const auto &[Kind, Device] : Options.Devices)
    Engines[Kind] = {Device};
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
    R.Fault = formatv("{0} request: {1}", R.Device->Name, Message);
}

Error RequestQueue::takeFault(const Request &R) {
  return R.Fault.empty() ? Error::success()
                         : createStringError(printable(R.Fault));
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
  if (Options.Order == AsyncOrder::Eager)
    return Ready;
  if (Options.Order == AsyncOrder::Latest)
    return UINT64_MAX;
  // Each scale up to 4,096 cycles is as likely, to suit loops of any length.
  uint64_t Scale = uint64_t(1) << Random() % 13;
  return Ready + Random() % Scale;
}

Error RequestQueue::issue(uint32_t Slot, uint32_t Kind,
                          std::array<uint32_t, 3> Operands,
                          uint64_t ReplyCost) {
  auto Found = Engines.find(Kind);
  if (Found == Engines.end())
    return makeError("no device of kind {0} is attached (see --device)", Kind);
  auto &[Device, BusyUntil] = Found->second;
  if (InFlight.size() == Options.QueueLength)
    if (Error E = complete(0, Stall::Queue))
      return E;

  Request &R = *InFlight.emplace_back(std::make_unique<Request>());
  auto [A, B, C] = Operands;
  static_cast<R0Request &>(R) = {
      Kind, A, B, C, /*State=*/0, Device.Context, mapBuffer, recordFault};
  R.Queue = this;
  R.Device = &Device;
  R.Event = {Counts.Requests, Device.Name, Slot, Operands};
  R.IsStarting = true;
  uint32_t Busy = Device.Start(&R);
  R.IsStarting = false;
  if (Error E = takeFault(R))
    return E;

  BusyUntil = std::max(BusyUntil, Counts.getCycles() + 1) + Busy;
  R.Ready = BusyUntil + Options.Latency + ReplyCost;
  R.Due = chooseDue(R.Ready);
  ++Counts.Requests;
  for (Observer *O : Counts.Observers)
    O->requestIssued(R.Event);

  auto Last = std::prev(InFlight.end());
  auto Place = std::partition_point(InFlight.begin(), Last, [&](auto &Other) {
    return std::tie(Other->Due, Other->Ready) <= std::tie(R.Due, R.Ready);
  });
  std::rotate(Place, Last, InFlight.end());
  NextDue = InFlight.front()->Due;
  return Error::success();
}

Error RequestQueue::complete(size_t Index, Stall Cause) {
  std::unique_ptr<Request> R = std::move(InFlight[Index]);
  InFlight.erase(InFlight.begin() + Index);
  NextDue = InFlight.empty() ? UINT64_MAX : InFlight.front()->Due;
  if (R->Ready > Counts.getCycles())
    Counts.stall(Cause, R->Ready - Counts.getCycles());

  uint32_t Reply = R->Device->Finish(R.get());
  for (const Buffer &B : R->Buffers)
    Mem.unwatch(B.Bytes);
  Deliver(R->Event.Slot, Reply);
  for (Observer *O : Counts.Observers)
    O->requestCompleted(R->Event, Reply);
  return takeFault(*R);
}

Error RequestQueue::drain(Range Slots) {
  while (true) {
    auto Wanted = find_if(
        InFlight, [&](auto &R) { return Slots.contains(R->Event.Slot); });
    if (Wanted == InFlight.end())
      return Error::success();
    // Others may fall due during the stall.
    bool IsOtherFirst = NextDue < (*Wanted)->Ready;
    if (Error E =
            complete(IsOtherFirst ? 0 : Wanted - InFlight.begin(), Stall::Wait))
      return E;
  }
}

Error RequestQueue::completeDue() {
  while (NextDue <= Counts.getCycles())
    if (Error E = complete(0, Stall::Wait))
      return E;
  return Error::success();
}
