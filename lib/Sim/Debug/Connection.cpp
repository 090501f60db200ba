//===- Connection.cpp - Where the debugger is -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Debug/Connection.h"
#include "Support.h"
#include "llvm/Support/Errno.h"
#include <atomic>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

/// For the signals' handlers.
static std::atomic<Connection *> Current;

static Descriptor duplicate(int Number) {
  return Descriptor(fcntl(Number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

static void turnOn(const Descriptor &Socket, int Level, int Option) {
  int On = 1;
  setsockopt(Socket.get(), Level, Option, &On, sizeof(On));
}

Connection::Connection() {
  Current = this;
  struct sigaction Action = {};
  Action.sa_handler = [](int) {
    if (Connection *C = Current)
      C->Attention = 1;
  };
  // The program's host calls must not fail because the debugger spoke.
  Action.sa_flags = SA_RESTART;
  sigaction(SIGIO, &Action, nullptr);
}

Connection::~Connection() {
  notifyOfInput(false);
  Current = nullptr;
}

void Connection::abandon() {
  if (Connection *C = Current) {
    C->IsAbandoned = 1;
    C->Attention = 1;
  }
}

Expected<std::unique_ptr<Connection>> Connection::open(StringRef Place) {
  std::unique_ptr<Connection> C(new Connection);
  uint16_t Number;
  if (Place == "-") {
    if (Error E = C->takeStandardStreams())
      return E;
  } else if (!Place.getAsInteger(10, Number)) {
    if (Error E = C->listenOn(Number))
      return E;
  } else if (Place.consume_front("fd:") && !Place.getAsInteger(10, Number)) {
    C->In = duplicate(Number);
    C->Out = duplicate(Number);
    if (!C->Out)
      return makeError("--gdb=fd:{0}: {1}", Number, sys::StrError());
  } else {
    return makeError("--gdb: expected a port from 0 to 65535, fd:N or -");
  }
  return C;
}

Error Connection::takeStandardStreams() {
  In = duplicate(STDIN_FILENO);
  Out = duplicate(STDOUT_FILENO);
  Descriptor Empty(::open("/dev/null", O_RDONLY));
  if (!In || !Out || dup2(Empty.get(), STDIN_FILENO) < 0 ||
      dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
    return makeError("--gdb=- needs all three standard streams to be open");
  return Error::success();
}

Error Connection::listenOn(uint16_t Wanted) {
  sockaddr_in Address = {};
  Address.sin_family = AF_INET;
  Address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  Address.sin_port = htons(Wanted);
  auto *Generic = reinterpret_cast<sockaddr *>(&Address);
  socklen_t Size = sizeof(Address);
  Listener = Descriptor(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  turnOn(Listener, SOL_SOCKET, SO_REUSEADDR);
  if (bind(Listener.get(), Generic, Size) || listen(Listener.get(), 1) ||
      getsockname(Listener.get(), Generic, &Size))
    return makeError("cannot listen on port {0}: {1}", Wanted, sys::StrError());
  Port = ntohs(Address.sin_port);
  return Error::success();
}

Error Connection::await(raw_ostream &Log) {
  if (Listener)
    Log << formatv("r0-sim: waiting for a debugger on 127.0.0.1:{0}\n", Port);
  while (Listener && !IsAbandoned) {
    Descriptor Peer(accept4(Listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
    if (!Peer && errno != EINTR && errno != ECONNABORTED)
      return makeError("cannot accept a debugger: {0}", sys::StrError());
    // One that leaves without a word was only asking whether the port is open.
    char First;
    if (!Peer || recv(Peer.get(), &First, 1, MSG_PEEK) != 1)
      continue;
    turnOn(Peer, IPPROTO_TCP, TCP_NODELAY);
    Out = duplicate(Peer.get());
    In = std::move(Peer);
    Listener = Descriptor();
  }
  notifyOfInput(true);
  return Error::success();
}

void Connection::notifyOfInput(bool IsOn) {
  int Flags = fcntl(In.get(), F_GETFL) & ~O_ASYNC;
  fcntl(In.get(), F_SETOWN, getpid());
  fcntl(In.get(), F_SETFL, IsOn ? Flags | O_ASYNC : Flags);
}

bool Connection::read(std::string &Into, bool MayWait) {
  pollfd Input = {In.get(), POLLIN, 0};
  if (IsAbandoned || poll(&Input, 1, MayWait ? -1 : 0) <= 0)
    return !IsAbandoned;
  char Bytes[PacketLink::MaxSize];
  ssize_t Count = ::read(In.get(), Bytes, sizeof(Bytes));
  if (Count <= 0)
    return Count < 0 && (errno == EINTR || errno == EAGAIN);
  Into.append(Bytes, Count);
  // No signal will come for whatever is behind these, such as the end.
  Attention = 1;
  return true;
}

void Connection::write(StringRef Bytes) {
  // If the debugger has gone, the next read says so.
  struct sigaction Ignore = {}, Old;
  Ignore.sa_handler = SIG_IGN;
  sigaction(SIGPIPE, &Ignore, &Old);
  while (!Bytes.empty() && !IsAbandoned) {
    ssize_t Count = ::write(Out.get(), Bytes.data(), Bytes.size());
    pollfd Room = {Out.get(), POLLOUT, 0};
    if (Count >= 0)
      Bytes = Bytes.drop_front(Count);
    else if (errno == EAGAIN)
      poll(&Room, 1, -1);
    else if (errno != EINTR)
      IsAbandoned = 1;
  }
  sigaction(SIGPIPE, &Old, nullptr);
}
