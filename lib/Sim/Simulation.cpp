//===- Simulation.cpp - A machine, and all that it borrows ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulation.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace r0::sim;

static Expected<std::unique_ptr<MemoryBuffer>> readProgram(StringRef Path) {
  sys::fs::file_status Status;
  if (std::error_code EC = sys::fs::status(Path, Status))
    return errorCodeToError(EC);
  if (!sys::fs::is_regular_file(Status))
    return makeError("not a regular file");
  if (Status.getSize() > Executable::MaxSize)
    return makeError("larger than {0} MiB", Executable::MaxSize >> 20);
  // Read, not mapped, for the program may truncate its own file.
  return errorOrToExpected(MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/true,
      /*IsVolatile=*/true));
}

Expected<std::unique_ptr<Simulation>> Simulation::open(Config Options) {
  auto S = std::make_unique<Simulation>();
  S->Options = std::move(Options);
  StringRef Path = S->Options.Arguments.front();
  if (Error E = readProgram(Path).moveInto(S->File))
    return createFileError(printable(Path), std::move(E));
  if (Error E = Executable::parse(*S->File, S->Options).moveInto(S->Program))
    return createFileError(printable(Path), std::move(E));
  for (const std::string &Folder : S->Options.Folders)
    if (Error E = S->Folders.allow(Folder))
      return E;
  if (Error E =
          Machine::create(S->Program, S->Options, S->Folders).moveInto(S->M))
    return E;
  for (const DeviceChoice &Choice : S->Options.Devices)
    if (Error E = S->Folders.protect(Choice.Library))
      return E;
  for (const std::string &Library : S->Options.OperationLibraries)
    if (Error E = S->Folders.protect(Library))
      return E;
  return S;
}
