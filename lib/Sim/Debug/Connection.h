//===- Connection.h - Where the debugger is ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEBUG_CONNECTION_H
#define R0_LIB_SIM_DEBUG_CONNECTION_H

#include "Debug/Packets.h"
#include "Sandbox.h"

namespace r0::sim {

/// A channel on the host's descriptors. It takes SIGIO, so a process has at
/// most one.
class Connection final : public Channel {
public:
  /// \p Place is a port on the loopback interface, `fd:N` for a socket that is
  /// open already, or `-` for the standard streams. In that case standard
  /// output then leads to standard error and standard input is empty, so make
  /// the machine afterwards.
  static llvm::Expected<std::unique_ptr<Connection>>
  open(llvm::StringRef Place);
  ~Connection() override;

  /// Waits for a debugger, if this is a port.
  llvm::Error await(llvm::raw_ostream &Log);
  /// Ends the connection, if there is one. A signal's handler may call this.
  static void abandon();

  bool read(std::string &Into, bool MayWait) override;
  void write(llvm::StringRef Bytes) override;

private:
  Connection();
  llvm::Error takeStandardStreams();
  llvm::Error listenOn(uint16_t Wanted);
  void notifyOfInput(bool IsOn);

  Descriptor Listener, In, Out;
  uint16_t Port = 0;
  volatile std::sig_atomic_t IsAbandoned = 0;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEBUG_CONNECTION_H
