//===- RequestQueue.h - The requests in flight ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Timing and order are kept apart. The timing says when a request is ready, and
// whoever needs it sooner stalls. The order says when it is due: when it
// completes although nobody needs it. So the order moves the moment at which
// data lands, and never makes a program faster than the timing allows.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_REQUESTQUEUE_H
#define R0_LIB_SIM_REQUESTQUEUE_H

#include "Devices/Plugin.h"
#include <map>
#include <random>

namespace r0::sim {

class RequestQueue {
public:
  /// The most buffers that an engine may map for one request.
  static constexpr size_t MaxBuffers = 1 << 14;

  using ReplyHandler = llvm::unique_function<void(uint32_t Slot, uint32_t)>;

  /// A stall ends early, with a Trap, if \p CPU is to go to a handler.
  RequestQueue(const Config &Options, Memory &Mem, Wiring Wires,
               const State &CPU, ReplyHandler Deliver);

  void attach(uint32_t Kind, Plugin &Owner);

  /// Starts a request, stalling first if the queue is full. Its reply takes
  /// \p ReplyCost cycles more than the latency.
  llvm::Error issue(uint32_t Slot, uint32_t Kind,
                    std::array<uint32_t, 3> Operands, uint64_t ReplyCost);

  /// Stalls until no request replies into \p Slots.
  llvm::Error drain(Range Slots, bool CanLeave = true);

  /// A program that listens for replies may wait for them in no other way. So
  /// from then on, even the latest order has a limit.
  void boundDelays();

  /// From now on, nothing but complete() completes a request, and an
  /// instruction that would stall fails. This is for following a real core.
  void follow() { IsFollowing = true; }
  /// \p Serial counts the requests of the run from 0.
  llvm::Error complete(uint32_t Serial);
  bool isEmpty() const { return InFlight.empty(); }

  /// The trap, if any, for the program's access to \p Bytes.
  llvm::Error check(Access Kind, Range Bytes) const;
  /// Likewise for giving the block at \p Address back to the heap.
  llvm::Error checkFree(uint32_t Address) const;

private:
  struct Buffer {
    Range Bytes;
    R0BufferRole Role;
  };

  struct Engine {
    R0Device Device;
    /// Null if it is built in.
    Plugin *Owner = nullptr;
    uint64_t BusyUntil = 0;
  };

  struct Request : R0Request {
    RequestQueue *Queue;
    const Engine *Server;
    RequestEvent Event;
    uint64_t Ready, Due;
    bool IsStarting;
    llvm::SmallVector<Buffer, 2> Buffers;
    std::string Fault;
  };

  static void *mapBuffer(R0Request *Public, uint32_t Address, uint32_t Size,
                         R0BufferRole Role);
  static void recordFault(R0Request *Public, const char *Message);
  static llvm::Error takeFault(const Request &R);
  /// The buffers of \p Owner do not count: its engine orders its own work.
  const Buffer *findConflict(Buffer New, const Request *Owner = nullptr) const;
  uint64_t chooseDue(uint64_t Ready);
  void reschedule();
  llvm::Error completeFirst();
  llvm::Error stallFor(Request &R, Stall Cause, bool CanLeave);

  const Config &Options;
  Memory &Mem;
  Wiring Wires;
  const State &CPU;
  ReplyHandler Deliver;
  std::map<uint32_t, Engine> Engines;
  /// In the order of completion: by Due, then by Ready.
  std::vector<std::unique_ptr<Request>> InFlight;
  EventQueue::Id Completion;
  std::mt19937_64 Random;
  bool IsFollowing = false;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_REQUESTQUEUE_H
