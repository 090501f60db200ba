//===- Packets.h - The framing of GDB's remote protocol ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A packet is `$BODY#CHECKSUM`. The other end answers `+`, or `-` to have it
// sent again. Outside a packet, the byte 3 asks a running program to stop.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEBUG_PACKETS_H
#define R0_LIB_SIM_DEBUG_PACKETS_H

#include "llvm/ADT/StringRef.h"
#include <csignal>
#include <optional>
#include <string>

namespace r0::sim {

/// Bytes to and from a debugger.
class Channel {
public:
  virtual ~Channel() = default;

  /// Appends what has arrived. Returns false if nothing more ever will.
  virtual bool read(std::string &Into, bool MayWait) = 0;
  virtual void write(llvm::StringRef Bytes) = 0;

  /// Becomes nonzero when there may be something to read. A run ends at that,
  /// and so never has to poll.
  volatile std::sig_atomic_t Attention = 0;
};

class PacketLink {
public:
  /// The longest body that is accepted.
  static constexpr size_t MaxSize = 1 << 14;

  explicit PacketLink(Channel &Bytes) : Bytes(Bytes) {}

  /// Waits for a packet that is whole and sound, unless the channel ends.
  std::optional<std::string> receive();
  void send(llvm::StringRef Body);
  void stopAcknowledging() { Acknowledges = false; }

  /// Whether the debugger has asked for a stop. It does not wait.
  bool takeStopRequest();
  bool hasEnded() const { return HasEnded; }

private:
  std::optional<char> takeByte();

  Channel &Bytes;
  std::string Input, LastSent;
  /// How much of Input has been taken.
  size_t Position = 0;
  bool Acknowledges = true, HasEnded = false;
};

/// Undoes the escapes in binary data, unless it ends in the middle of one.
std::optional<std::string> unescape(llvm::StringRef Data);

} // namespace r0::sim

#endif // R0_LIB_SIM_DEBUG_PACKETS_H
