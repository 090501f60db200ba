//===- PacketFuzzer.cpp - Fuzzes the debugger's stub ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is all that a debugger sends before its connection drops. A line
// that starts with `!` goes as it is, one that starts with `*` is repeated past
// the limit on a packet, and any other is given a frame and a checksum. The
// program is the file `program`, built from packets-program.s.
//
//===----------------------------------------------------------------------===//

#include "Debug/Stub.h"
#include "llvm/ADT/StringExtras.h"
#include <numeric>

using namespace llvm;
using namespace r0::sim;

namespace {

class Script final : public Channel {
public:
  explicit Script(StringRef Text) : Rest(Text) {}

  bool read(std::string &Into, bool MayWait) override {
    if (Rest.empty())
      return false;
    auto [Line, After] = Rest.split('\n');
    Rest = After;
    if (Line.consume_front("!")) {
      Into += Line;
    } else if (Line.consume_front("*")) {
      for (size_t Size = 0; Size <= PacketLink::MaxSize;
           Size += Line.size() + 1)
        (Into += Line) += '0';
    } else {
      uint8_t Sum = std::accumulate(Line.bytes_begin(), Line.bytes_end(), 0u);
      Into += ("$" + Line + "#" + toHex(Sum)).str();
    }
    return true;
  }

  /// Whatever came in, only acknowledgements and whole packets go out.
  void write(StringRef Bytes) override {
    if (Bytes.size() > 1 && (Bytes.rfind('$') != 0 || Bytes.contains('*') ||
                             Bytes.find('#') != Bytes.size() - 3))
      std::abort();
  }

private:
  StringRef Rest;
};

} // namespace

static Config makeConfig() {
  Config Options;
  Options.MaxCycles = 3000;
  Options.StackSize = Options.HeapSize = 64 << 10;
  Options.InterruptEvery = 7;
  Options.FixedTime = 0;
  Options.Arguments = {"program"};
  return Options;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  static const ExitOnError Check("cannot load 'program': ");
  static const Config Options = makeConfig();
  static const auto File =
      Check(errorOrToExpected(MemoryBuffer::getFile("program")));
  static const Executable Program = Check(Executable::parse(*File, Options));

  Sandbox NoFolders(nulls());
  auto M = Check(Machine::create(Program, Options, NoFolders));
  Script Debugger(toStringRef(ArrayRef(Data, Size)));
  if (serveDebugger(*M, Debugger).Kind == SessionEnd::Detached)
    M->run();
  return 0;
}
