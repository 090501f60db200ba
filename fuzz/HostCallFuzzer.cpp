//===- HostCallFuzzer.cpp - Fuzzes the host calls -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is a series of host calls, made in a tree of folders and links that
// is built under the current folder. Besides not crashing, the simulator must
// neither change nor reveal anything in the tree that is outside the program's
// two folders.
//
// Paths are put together from the tree's own names, and are too short to climb
// out of it. So even a faulty sandbox could harm only the tree.
//
//===----------------------------------------------------------------------===//

#include "Host.h"
#include <csignal>
#include <filesystem>
#include <fstream>
#include <fuzzer/FuzzedDataProvider.h>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace llvm;
using namespace r0::sim;
namespace fs = std::filesystem;

static constexpr unsigned MaxComponents = 6;

// The program's memory is two pages of stack: paths, and then data.
static constexpr uint32_t PathArea = StackWindow.End - 2 * Memory::PageSize;
static constexpr uint32_t DataArea = PathArea + Memory::PageSize;

namespace {

class Tree {
public:
  Tree() {
    // No component climbs more than two folders.
    for (unsigned Depth = 0; Depth != 2 * MaxComponents; ++Depth)
      Outside.push_back(Root /= "level");
    fs::create_directories(Root / "inside2");
    std::ofstream(Root / "inside2/file") << "secret";
    Outside.insert(Outside.end(), {Root / "inside2", Root / "inside2/file"});
    refill();
    Untouched = describeOutside();
  }

  void refill() const {
    for (const char *Name : {"inside", "extra"}) {
      fs::create_directory(Root / Name);
      for (const fs::path &Entry : fs::directory_iterator(Root / Name))
        fs::remove_all(Entry);
    }
    fs::path Inside = Root / "inside";
    fs::create_directory(Inside / "sub");
    std::ofstream(Inside / "file") << "text";
    fs::create_symlink("..", Inside / "sub/link");
    fs::create_symlink("../inside2", Inside / "link");
    fs::create_symlink("../inside2/new", Inside / "dangling");
    fs::create_symlink(Root / "inside2/file", Inside / "absolute");
    fs::create_symlink("loop", Inside / "loop");
    fs::create_symlink("../inside/sub", Root / "extra/link");
  }

  void checkInside(uint64_t Serial) const {
    if (any_of(Untouched, [&](const Facts &F) { return F[0] == Serial; }))
      report_fatal_error("the program reached a file outside its folders");
  }

  void checkUntouched() const {
    if (describeOutside() != Untouched)
      report_fatal_error("the program changed a file outside its folders");
  }

  fs::path Root = fs::current_path();

private:
  using Facts = std::array<uint64_t, 5>;

  std::vector<Facts> describeOutside() const {
    std::vector<Facts> All;
    for (const fs::path &Path : Outside) {
      struct stat S = {};
      lstat(Path.c_str(), &S);
      All.push_back({S.st_ino, S.st_mode, uint64_t(S.st_size),
                     uint64_t(S.st_ctim.tv_sec), uint64_t(S.st_ctim.tv_nsec)});
    }
    return All;
  }

  std::vector<fs::path> Outside;
  std::vector<Facts> Untouched;
};

/// Chooses the arguments of host calls.
struct Caller {
  FuzzedDataProvider &Input;
  const Tree &Files;
  Memory &Mem;

  uint32_t number() {
    switch (Input.ConsumeIntegralInRange(0, 3)) {
    case 0:
      return Input.ConsumeIntegral<uint32_t>();
    case 1:
      return DataArea + Input.ConsumeIntegralInRange(0, 4096);
    default:
      return Input.ConsumeIntegralInRange(0, 255);
    }
  }

  /// The owner keeps every right, or the tree could not be emptied.
  uint32_t permissions() { return number() | 0700; }

  uint32_t path(uint32_t Address) {
    static const std::string Long(300, 'x');
    static const char *const Names[] = {
        "..",      ".",     "",         "file",      "sub",
        "link",    "new",   "dangling", "loop",      "inside",
        "inside2", "extra", "absolute", Long.c_str()};
    unsigned Count = Input.ConsumeIntegralInRange(0U, MaxComponents);
    if (Count == 0)
      return Input.PickValueInArray({0U, PathArea - 1, UINT32_MAX});
    std::string Path = Input.ConsumeBool() ? Files.Root.string() : ".";
    while (Count--)
      (Path += '/') += Input.PickValueInArray(Names);
    Path.resize(std::min<size_t>(Path.size(), Memory::PageSize / 2 - 1));
    std::memcpy(Mem.at(Address), Path.c_str(), Path.size() + 1);
    return Address;
  }

  Host::Arguments arguments(uint32_t Number) {
    switch (Number) {
    case R0HostOpen:
      return {path(PathArea), number(), permissions()};
    case R0HostMakeFolder:
    case R0HostSetPathPermissions:
      return {path(PathArea), permissions()};
    case R0HostRename:
    case R0HostMakeSymbolicLink:
    case R0HostMakeHardLink:
      return {path(PathArea), path(PathArea + Memory::PageSize / 2)};
    case R0HostLock:
      return {number(), number() | R0HostWithoutWaiting};
    case R0HostSetPermissions:
      return {number(), permissions()};
    default:
      return {Number >= R0HostPathStatus ? path(PathArea) : number(), number(),
              number(), number()};
    }
  }
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  static const Tree Files;
  const rlimit FileSize = {1 << 20, 1 << 20};
  setrlimit(RLIMIT_FSIZE, &FileSize);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);

  Config Options;
  Options.StackSize = StackWindow.End - PathArea;
  Options.HeapSize = 64 << 10;
  Options.Arguments = {"program", ""};
  Options.Environment = {"A=b"};
  Sandbox Folders(nulls());
  for (const char *Name : {"inside", "extra"})
    cantFail(Folders.allow((Files.Root / Name).string()));
  Executable NoProgram;
  Monitor Counts;
  Memory Mem(NoProgram, Options);
  cantFail(Mem.load());
  EventQueue Events;
  InterruptController Lines;
  State CPU = {};
  RequestQueue Queue(Options, Mem, {Counts, Events, Lines}, CPU,
                     /*Deliver=*/nullptr);
  Host System(Options, Mem, Queue, Counts, Folders);
  auto Call = [&](uint32_t Number, Host::Arguments Args) {
    return cantFail(System.call(Number, Args));
  };
  auto CheckStatus = [&](uint32_t Address) {
    Files.checkInside(support::endian::read64le(
        Mem.at(Address + offsetof(R0HostStatus, Serial))));
  };

  FuzzedDataProvider Input(Data, Size);
  Caller Choose = {Input, Files, Mem};
  bool MayHaveChanged = false;
  while (Input.remaining_bytes()) {
    uint32_t Number = Input.ConsumeIntegralInRange(0, R0HostSpace + 1);
    Host::Arguments Args = Choose.arguments(Number);
    int64_t Result = Call(Number, Args);
    if (Result < 0)
      continue;
    MayHaveChanged |= Number == R0HostOpen || Number > R0HostPathStatus;
    if (Number == R0HostPathStatus)
      CheckStatus(Args[1]);
    if (Number == R0HostOpen &&
        Call(R0HostFileStatus, {uint32_t(Result), DataArea}) == 0)
      CheckStatus(DataArea);
  }
  Files.checkUntouched();
  if (MayHaveChanged)
    Files.refill();
  return 0;
}
