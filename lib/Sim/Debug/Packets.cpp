//===- Packets.cpp - The framing of GDB's remote protocol -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Debug/Packets.h"
#include "llvm/ADT/StringExtras.h"
#include <numeric>

using namespace llvm;
using namespace r0::sim;

static constexpr char StopRequest = 3, Escape = '}', EscapedBit = 0x20;

static std::string getChecksum(StringRef Body) {
  uint8_t Sum = std::accumulate(Body.bytes_begin(), Body.bytes_end(), 0u);
  return toHex(Sum, /*LowerCase=*/true);
}

std::optional<char> PacketLink::takeByte() {
  while (Position == Input.size()) {
    Input.clear();
    Position = 0;
    if (HasEnded)
      return std::nullopt;
    HasEnded = !Bytes.read(Input, /*MayWait=*/true);
  }
  return Input[Position++];
}

std::optional<std::string> PacketLink::receive() {
  enum { Outside, InBody, InChecksum } State = Outside;
  std::string Body, Checksum;
  while (std::optional<char> Byte = takeByte()) {
    if (*Byte == '$') {
      // Even in a packet, so that one that was cut short spoils no other.
      State = InBody;
      Body.clear();
      Checksum.clear();
    } else if (State == Outside) {
      if (*Byte == '-' && Acknowledges)
        Bytes.write(LastSent);
    } else if (State == InBody) {
      if (*Byte == '#')
        State = InChecksum;
      else if (Body.size() <= MaxSize)
        Body += *Byte;
    } else if ((Checksum += toLower(*Byte)).size() == 2) {
      bool IsSound = Body.size() <= MaxSize && Checksum == getChecksum(Body);
      if (Acknowledges)
        Bytes.write(IsSound ? "+" : "-");
      if (IsSound)
        return Body;
      State = Outside;
    }
  }
  return std::nullopt;
}

void PacketLink::send(StringRef Body) {
  std::string Escaped;
  for (char Byte : Body)
    if (StringRef("$#}*").contains(Byte))
      Escaped += {Escape, char(Byte ^ EscapedBit)};
    else
      Escaped += Byte;
  LastSent = '$' + Escaped + '#' + getChecksum(Escaped);
  Bytes.write(LastSent);
}

bool PacketLink::takeStopRequest() {
  Input.erase(0, std::exchange(Position, 0));
  // Packets should wait for the stop, so a flood of them may be dropped.
  if (Input.size() > 4 * MaxSize)
    Input.clear();
  Bytes.Attention = 0;
  HasEnded = HasEnded || !Bytes.read(Input, /*MayWait=*/false);
  size_t Found = Input.find(StopRequest);
  if (Found == std::string::npos)
    return false;
  Input.erase(Found, 1);
  return true;
}

std::optional<std::string> r0::sim::unescape(StringRef Data) {
  std::string Result;
  for (size_t I = 0; I != Data.size(); ++I) {
    bool IsEscaped = Data[I] == Escape;
    if (IsEscaped && ++I == Data.size())
      return std::nullopt;
    Result += char(IsEscaped ? Data[I] ^ EscapedBit : Data[I]);
  }
  return Result;
}
