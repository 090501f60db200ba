//===- Stub.cpp - Serving a debugger --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each packet gets one reply: `E01` if it is malformed or cannot be obeyed, and
// an empty one if it is unknown.
//
//===----------------------------------------------------------------------===//

#include "Debug/Stub.h"
#include "Debug/Inspection.h"
#include "Debug/Runner.h"
#include "Disassembler/R0Decoder.h"
#include "Reports/Stats.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace r0::sim;

static constexpr char Refusal[] = "E01";

namespace {

/// GDB's numbers, which are the same on every host.
enum class Signal : uint8_t {
  Interrupt = 2,
  Illegal = 4,
  Trap = 5,
  Abort = 6,
  Arithmetic = 8,
  Bus = 10,
  Segmentation = 11,
  TimeLimit = 24,
};

class Stub {
public:
  Stub(Machine &M, Channel &Debugger)
      : M(M), Link(Debugger), Run(M, Link, Debugger.Attention),
        Stopped(Run.All.getRunning()), Selected(Stopped) {}

  SessionEnd serve();

private:
  std::string answer(StringRef Packet);
  std::string answerNamed(StringRef Packet);
  std::string monitor(StringRef Command);

  std::string formatRegister(unsigned Number) const;
  std::string writeRegisters(unsigned First, unsigned Count, StringRef Hex);
  std::string writeBytes(StringRef Arguments, bool IsBinary);
  std::string setPoint(StringRef Arguments, bool IsSet);

  bool parseThread(StringRef Text, std::optional<ThreadId> &Thread) const;
  std::string selectThread(StringRef Arguments);
  std::string listThreads();

  std::string resumeSimply(StringRef Packet);
  std::string resumeByActions(StringRef Actions);
  std::string resume(Resumption How, bool PassesSignal);
  Signal chooseSignal() const;
  std::string describeStop() const;

  Machine &M;
  PacketLink Link;
  Runner Run;
  Outcome Last = {Outcome::Paused};
  Signal StopSignal = Signal::Trap;
  /// The thread that Last is reported in, and the one whose registers are read.
  ThreadId Stopped, Selected;
  /// The one that `s` steps, if the debugger has chosen.
  std::optional<ThreadId> ToResume;
  /// What qsThreadInfo has still to list.
  std::vector<ThreadId> Unlisted;
  std::optional<SessionEnd> End;
};

} // namespace

static std::string acknowledge(bool Succeeded) {
  return Succeeded ? "OK" : Refusal;
}

static std::string encode(StringRef Bytes) {
  return toHex(Bytes, /*LowerCase=*/true);
}

static std::optional<std::string> decode(StringRef Hex) {
  std::string Bytes;
  if (Hex.size() % 2 || !tryGetFromHex(Hex, Bytes))
    return std::nullopt;
  return Bytes;
}

/// Reads `FIRST,SECOND`.
static bool parsePair(StringRef Text, uint32_t &First, uint32_t &Second) {
  auto [Left, Right] = Text.split(',');
  return !Left.getAsInteger(16, First) && !Right.getAsInteger(16, Second);
}

static std::string readDescription(StringRef Arguments) {
  uint32_t Offset, Size;
  if (!Arguments.consume_front("features:read:"))
    return "";
  if (!Arguments.consume_front("target.xml:") ||
      !parsePair(Arguments, Offset, Size))
    return Refusal;
  std::string XML = describeRegisters();
  StringRef Rest = StringRef(XML).substr(Offset);
  return (Rest.size() > Size ? "m" : "l") + Rest.take_front(Size).str();
}

std::string Stub::formatRegister(unsigned Number) const {
  std::optional<uint32_t> Value = Run.All.read(Selected, Number);
  return Value ? formatv("{0:x-8}", byteswap(*Value)).str() : "xxxxxxxx";
}

std::string Stub::writeRegisters(unsigned First, unsigned Count,
                                 StringRef Hex) {
  std::optional<std::string> Bytes = decode(Hex);
  if (!Bytes || Bytes->size() != size_t(4) * Count)
    return Refusal;
  for (size_t I = 0; I != Count; ++I)
    if (!Run.All.write(Selected, First + I,
                       support::endian::read32le(&(*Bytes)[4 * I])))
      return Refusal;
  return "OK";
}

std::string Stub::writeBytes(StringRef Arguments, bool IsBinary) {
  auto [Place, Data] = Arguments.split(':');
  std::optional<std::string> Bytes = IsBinary ? unescape(Data) : decode(Data);
  uint32_t Address, Size;
  return acknowledge(parsePair(Place, Address, Size) && Bytes &&
                     Bytes->size() == Size && writeMemory(M, Address, *Bytes));
}

std::string Stub::setPoint(StringRef Arguments, bool IsSet) {
  enum { Software, Hardware, OnStore, OnLoad, OnBoth };
  auto [TypeText, Place] = Arguments.split(',');
  uint32_t Type, Address, Size;
  if (TypeText.getAsInteger(16, Type) || !parsePair(Place, Address, Size))
    return Refusal;
  if (Type > OnBoth)
    return "";
  if (Type <= Hardware)
    return acknowledge(Address % 4 == 0 && Run.setBreakpoint(Address, IsSet));
  return acknowledge(Run.Watches.set(
      {Range::ofSize(Address, Size), Type != OnStore, Type != OnLoad}, IsSet));
}

/// \p Thread becomes empty if \p Text means any thread, or all.
bool Stub::parseThread(StringRef Text, std::optional<ThreadId> &Thread) const {
  Thread.reset();
  return Text == "0" || Text == "-1" ||
         (!Text.getAsInteger(16, Thread.emplace()) &&
          is_contained(Run.All.list(), Thread));
}

std::string Stub::selectThread(StringRef Arguments) {
  std::optional<ThreadId> Thread;
  if (!parseThread(Arguments.substr(1), Thread))
    return Refusal;
  if (Arguments.front() == 'g')
    Selected = Thread.value_or(Run.All.getRunning());
  else
    ToResume = Thread;
  return "OK";
}

std::string Stub::listThreads() {
  constexpr size_t MostInPacket = 256;
  if (Unlisted.empty())
    return "l";
  auto Rest =
      Unlisted.begin() + ptrdiff_t(std::min(Unlisted.size(), MostInPacket));
  std::string Reply =
      formatv("m{0:$[,]@[x-]}", make_range(Unlisted.begin(), Rest));
  Unlisted.erase(Unlisted.begin(), Rest);
  return Reply;
}

Signal Stub::chooseSignal() const {
  if (Last.Kind == Outcome::Interrupted)
    return Signal::Interrupt;
  if (Last.Kind == Outcome::OutOfCycles)
    return Signal::TimeLimit;
  if (Last.Kind != Outcome::Trapped || Run.isDebugTrap(Last))
    return Signal::Trap;
  switch (Last.Cause) {
  case R0CauseIllegalInstruction:
  case R0CauseNoEngine:
    return Signal::Illegal;
  case R0CauseDivisionByZero:
    return Signal::Arithmetic;
  case R0CauseMisalignedJump:
  case R0CauseMisalignedLoad:
  case R0CauseMisalignedStore:
    return Signal::Bus;
  case R0CauseBadFetch:
  case R0CauseBadLoad:
  case R0CauseBadStore:
  case R0CauseBadHandle:
  case R0CauseStackLimit:
  case R0CauseSRegLimit:
    return Signal::Segmentation;
  default:
    return Signal::Abort;
  }
}

std::string Stub::describeStop() const {
  std::string Reply =
      formatv("T{0:x-2}thread:{1:x-};", unsigned(StopSignal), Stopped);
  if (Last.Kind == Outcome::Watchpoint && M.Touched) {
    auto [Bytes, OnLoad, OnStore] = *M.Touched;
    Reply += formatv("{0}watch:{1:x-};",
                     !OnLoad   ? ""
                     : OnStore ? "a"
                               : "r",
                     Bytes.Begin);
  }
  return Reply;
}

std::string Stub::resume(Resumption How, bool PassesSignal) {
  uint64_t Before = M.Counts.Instructions;
  Last = Run.resume(How);
  StopSignal = chooseSignal();
  if (Last.Kind == Outcome::Exited) {
    End = {SessionEnd::Finished, Last};
    return formatv("W{0:x-2}", unsigned(Last.Status));
  }
  // To deliver a trap's signal is to let the trap take its course.
  if (PassesSignal && M.Counts.Instructions == Before &&
      (Last.Kind == Outcome::Trapped || Last.Kind == Outcome::OutOfCycles)) {
    End = {SessionEnd::Finished, Last};
    return formatv("X{0:x-2}", unsigned(StopSignal));
  }
  Stopped = Selected = Last.Kind == Outcome::Paused && How.Stepped
                           ? *How.Stepped
                           : How.Only.value_or(Run.All.getRunning());
  return describeStop();
}

/// `c[ADDRESS]`, `C SIGNAL[;ADDRESS]`, and the same with `s` and `S`.
std::string Stub::resumeSimply(StringRef Packet) {
  bool PassesSignal = isUpper(Packet.front());
  StringRef Start = PassesSignal ? Packet.split(';').second : Packet.substr(1);
  if (!Start.empty()) {
    uint32_t Address;
    if (Start.getAsInteger(16, Address))
      return Refusal;
    writeRegister(M, PCNumber, Address);
  }
  Resumption How;
  if (toLower(Packet.front()) == 's')
    How.Stepped = ToResume && is_contained(Run.All.list(), ToResume)
                      ? *ToResume
                      : Run.All.getRunning();
  return resume(How, PassesSignal);
}

/// `ACTION[:THREAD];...`, where an action is as above but has no address.
std::string Stub::resumeByActions(StringRef Actions) {
  Resumption How;
  bool PassesSignal = false;
  for (StringRef Each : split(Actions, ';')) {
    auto [Action, ThreadText] = Each.split(':');
    std::optional<ThreadId> Thread;
    if (Action.empty() || !StringRef("cCsS").contains(Action.front()) ||
        (!ThreadText.empty() && !parseThread(ThreadText, Thread)))
      return Refusal;
    PassesSignal |= isUpper(Action.front());
    if (toLower(Action.front()) == 's' && !How.Stepped)
      How.Stepped = Thread.value_or(Run.All.getRunning());
    if (!Actions.contains(';'))
      How.Only = Thread;
  }
  return resume(How, PassesSignal);
}

std::string Stub::monitor(StringRef Command) {
  std::string Text;
  raw_string_ostream OS(Text);
  uint32_t Address, Word;
  if (Command == "sregs")
    Run.SRegs.print(Run.All, Selected, OS);
  else if (Command == "stats")
    printStatistics(M.Counts, OS);
  else if (Command == "trap")
    OS << Last.Message << (Last.Message.empty() ? "" : "\n");
  else if (Command.consume_front("disassemble ") &&
           parsePair(Command, Address, Word))
    OS << R0::disassemble(Word, Address, M.Program.getDescription()) << '\n';
  else
    OS << "sregs                     the SRegs, and the requests in flight\n"
          "stats                     the counts so far\n"
          "trap                      the trap that stopped the program\n"
          "disassemble ADDRESS,WORD  one instruction; both are hexadecimal\n";
  return Text.empty() ? "OK" : encode(Text);
}

std::string Stub::answerNamed(StringRef Packet) {
  StringRef Name = Packet.take_front(Packet.find_first_of(":,;"));
  StringRef Arguments = Packet.substr(Name.size() + 1);
  if (Name == "qSupported")
    return formatv("PacketSize={0:x-};QStartNoAckMode+;qXfer:features:read+;"
                   "vContSupported+",
                   PacketLink::MaxSize);
  if (Name == "QStartNoAckMode") {
    Link.stopAcknowledging();
    return "OK";
  }
  if (Name == "qXfer")
    return readDescription(Arguments);
  // So that a debugger that quits ends the program.
  if (Name == "qAttached")
    return "0";
  if (Name == "qC")
    return formatv("QC{0:x-}", Stopped);
  if (Name == "qfThreadInfo")
    Unlisted = Run.All.list();
  if (Name == "qfThreadInfo" || Name == "qsThreadInfo")
    return listThreads();
  if (Name == "qThreadExtraInfo") {
    std::optional<ThreadId> Thread;
    if (!parseThread(Arguments, Thread))
      return Refusal;
    return encode(Thread == Run.All.getRunning() ? "running" : "switched out");
  }
  if (Name == "qRcmd") {
    std::optional<std::string> Command = decode(Arguments);
    return Command ? monitor(*Command) : Refusal;
  }
  if (Name == "vCont?")
    return "vCont;c;C;s;S";
  if (Name == "vCont")
    return Arguments.empty() ? Refusal : resumeByActions(Arguments);
  if (Name == "vKill") {
    End = {SessionEnd::Killed};
    return "OK";
  }
  return "";
}

std::string Stub::answer(StringRef Packet) {
  StringRef Arguments = Packet.substr(1);
  uint32_t Number, Size;
  switch (Packet.empty() ? 0 : Packet.front()) {
  case '?':
    return describeStop();
  case 'g': {
    std::string Reply;
    for (Number = 0; Number != RegisterCount; ++Number)
      Reply += formatRegister(Number);
    return Reply;
  }
  case 'G':
    return writeRegisters(0, RegisterCount, Arguments);
  case 'p':
  case 'P': {
    auto [NumberText, Value] = Arguments.split('=');
    if (NumberText.getAsInteger(16, Number) || Number >= RegisterCount)
      return Refusal;
    return Packet.front() == 'p' ? formatRegister(Number)
                                 : writeRegisters(Number, 1, Value);
  }
  case 'm': {
    if (!parsePair(Arguments, Number, Size))
      return Refusal;
    std::string Bytes = readMemory(
        M, Range::ofSize(Number, std::min<size_t>(Size, PacketLink::MaxSize)));
    return Bytes.empty() ? Refusal : encode(Bytes);
  }
  case 'M':
  case 'X':
    return writeBytes(Arguments, /*IsBinary=*/Packet.front() == 'X');
  case 'Z':
  case 'z':
    return setPoint(Arguments, /*IsSet=*/Packet.front() == 'Z');
  case 'H':
    return selectThread(Arguments);
  case 'T': {
    std::optional<ThreadId> Thread;
    return acknowledge(parseThread(Arguments, Thread));
  }
  case 'c':
  case 'C':
  case 's':
  case 'S':
    return resumeSimply(Packet);
  case 'D':
    End = {SessionEnd::Detached};
    return "OK";
  default:
    return answerNamed(Packet);
  }
}

SessionEnd Stub::serve() {
  while (!End) {
    std::optional<std::string> Packet = Link.receive();
    if (!Packet)
      return {SessionEnd::Dropped};
    // The one packet that has no reply.
    if (*Packet == "k")
      return {SessionEnd::Killed};
    Link.send(answer(*Packet));
  }
  return *End;
}

SessionEnd r0::sim::serveDebugger(Machine &M, Channel &Debugger) {
  return Stub(M, Debugger).serve();
}
