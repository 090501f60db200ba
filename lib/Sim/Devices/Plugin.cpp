//===- Plugin.cpp - A user's engine or device -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Devices/Plugin.h"
#include <dlfcn.h>

using namespace llvm;
using namespace r0::sim;

Plugin::Plugin(const DeviceChoice &Choice, Wiring Wires, Memory &Mem)
    : R0Port(), Choice(Choice), Wires(Wires), Mem(Mem) {
  for (const std::string &Argument : Choice.Arguments)
    ArgumentList.push_back(Argument.c_str());
  ArgumentCount = ArgumentList.size();
  ArgumentList.push_back(nullptr);
  Arguments = ArgumentList.data();

  GetCycle = [](R0Port *Port) { return from(Port).Wires.now(); };
  Interrupt = [](R0Port *Port, uint32_t Line) {
    if (Line < R0_LINES)
      from(Port).Wires.Lines.raise(Line);
    else
      Port->Trap(Port, "it raised a line past 31");
  };
  WakeAfter = [](R0Port *Port, uint64_t Cycles) {
    Plugin &P = from(Port);
    // At least one, so that time moves on.
    P.Wires.Events.schedule(
        P.Alarm, SaturatingAdd(P.Wires.now(), std::max<uint64_t>(Cycles, 1)));
  };
  Busy = [](R0Port *Port, uint64_t Cycles) {
    Plugin &P = from(Port);
    for (Observer *O : P.Wires.Counts.Observers)
      O->busy(P.Peripheral.Name, P.Choice.Place, P.Wires.now(), Cycles);
  };
  Map = [](R0Port *Port, uint32_t Address, uint32_t Size,
           R0BufferRole Role) -> void * {
    Memory &Mem = from(Port).Mem;
    Range Bytes = Range::ofSize(Address, Size);
    if (!Mem.allows(Role == R0Source ? Access::Load : Access::Store, Bytes))
      return nullptr;
    if (Role == R0Destination)
      Mem.willWrite(Bytes);
    return Mem.at(Address);
  };
  Trap = [](R0Port *Port, const char *Message) {
    if (!from(Port).Fault)
      from(Port).Fault = Message;
  };
}

Plugin::~Plugin() {
  if (IsOpen && Peripheral.Close)
    Peripheral.Close(this);
  if (Library)
    dlclose(Library);
}

Error Plugin::findHooks() {
  const std::string &Path = Choice.Library;
  // Without a slash, dlopen would search the system's folders.
  Library = dlopen((Path[0] == '/' ? Path : "./" + Path).c_str(), RTLD_NOW);
  const void *Hooks =
      Library ? dlsym(Library, isEngine() ? "R0Engine" : "R0MappedDevice")
              : nullptr;
  if (!Hooks)
    return makeError("cannot load the device: {0}", printable(dlerror()));
  uint32_t Version = *static_cast<const uint32_t *>(Hooks);
  if (Version != R0_DEVICE_VERSION && !(Version == 1 && isEngine()))
    return makeError("the device '{0}' is of version {1}, not {2}",
                     printable(Path), Version, R0_DEVICE_VERSION);

  if (!isEngine()) {
    Peripheral = *static_cast<const R0Peripheral *>(Hooks);
    if (!Peripheral.Name || !Peripheral.Size || !Peripheral.Read ||
        !Peripheral.Write)
      return makeError(
          "the device '{0}' needs a Name, a Size, a Read and a Write",
          printable(Path));
    return Error::success();
  }
  std::memcpy(&Engine, Hooks,
              Version == 1 ? offsetof(R0Device, Open) : sizeof(R0Device));
  if (!Engine.Name || !Engine.Start || !Engine.Finish)
    return makeError("the device '{0}' needs a Name, a Start and a Finish",
                     printable(Path));
  Context = Engine.Context;
  Peripheral.Name = Engine.Name;
  Peripheral.Open = Engine.Open;
  Peripheral.Close = Engine.Close;
  Peripheral.Wake = Engine.Wake;
  return Error::success();
}

Expected<std::unique_ptr<Plugin>> Plugin::load(const DeviceChoice &Choice,
                                               Wiring Wires, Memory &Mem) {
  std::unique_ptr<Plugin> P(new Plugin(Choice, Wires, Mem));
  if (Error E = P->findHooks())
    return E;
  P->Alarm = Wires.Events.add(/*Lines=*/~0u, [Self = P.get()] {
    if (Self->Peripheral.Wake)
      Self->Peripheral.Wake(Self);
    return Self->takeFault();
  });
  if (P->Peripheral.Open)
    P->Peripheral.Open(P.get());
  if (Error E = P->takeFault())
    return E;
  P->IsOpen = true;
  return P;
}

Error Plugin::takeFault() {
  std::optional<std::string> Message = std::exchange(Fault, std::nullopt);
  return Message ? makeError("{0}: {1}", printable(Peripheral.Name),
                             printable(*Message))
                 : Error::success();
}

Expected<uint32_t> Plugin::read(uint32_t Address, uint32_t Size) {
  uint32_t Value = Peripheral.Read(this, Address - Choice.Place, Size);
  if (Error E = takeFault())
    return E;
  return Value;
}

Error Plugin::write(uint32_t Address, uint32_t Size, uint32_t Value) {
  Peripheral.Write(this, Address - Choice.Place, Size, Value);
  return takeFault();
}
