//===- Overwrite.h - Keeps a tool from writing its input --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_OVERWRITE_H
#define R0_OVERWRITE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Error.h"
#include <filesystem>

namespace r0 {

/// The name under which to ask about standard input.
inline constexpr const char *StandardInput = "/dev/stdin";

/// The file that writing \p Path would make, even through a dangling link.
inline std::filesystem::path getFileToCreate(std::filesystem::path Path) {
  namespace fs = std::filesystem;
  constexpr unsigned MaxLinks = 40;
  std::error_code EC;
  for (unsigned Links = 0; Links != MaxLinks && fs::is_symlink(Path, EC);
       ++Links)
    Path = Path.parent_path() / fs::read_symlink(Path, EC);
  return fs::weakly_canonical(fs::absolute(Path, EC), EC);
}

/// Fails if an output is an input or another output, under whatever name. Empty
/// names and `-` are no files, and devices and pipes may be shared.
inline llvm::Error checkOutputs(llvm::ArrayRef<llvm::StringRef> Outputs,
                                llvm::ArrayRef<llvm::StringRef> Inputs) {
  namespace fs = std::filesystem;
  std::error_code EC;
  auto IsSameFile = [&](llvm::StringRef A, llvm::StringRef B) {
    return fs::is_regular_file(A.str(), EC) &&
           fs::equivalent(A.str(), B.str(), EC);
  };
  auto WillBeSameFile = [&](llvm::StringRef A, llvm::StringRef B) {
    fs::path New = getFileToCreate(A.str());
    return !fs::exists(A.str(), EC) && !New.empty() &&
           New == getFileToCreate(B.str());
  };

  llvm::SmallVector<llvm::StringRef> Files;
  for (llvm::StringRef Output : Outputs) {
    if (Output.empty() || Output == "-")
      continue;
    for (llvm::StringRef Input : Inputs)
      if (IsSameFile(Output, Input))
        return llvm::createStringError("the output '" + Output +
                                       "' would overwrite the input '" + Input +
                                       "'");
    for (llvm::StringRef Other : Files)
      if (IsSameFile(Output, Other) || WillBeSameFile(Output, Other))
        return llvm::createStringError("the outputs '" + Other + "' and '" +
                                       Output + "' are one file");
    Files.push_back(Output);
  }
  return llvm::Error::success();
}

/// For a tool that opens an output as soon as it has read its options. That
/// output follows one of \p Flags, or is joined to one of \p Prefixes; any
/// other argument may be an input.
inline llvm::Error checkOutputFlag(llvm::ArrayRef<char *> Args,
                                   llvm::ArrayRef<llvm::StringRef> Flags,
                                   llvm::ArrayRef<llvm::StringRef> Prefixes) {
  llvm::StringRef Output, Previous;
  llvm::SmallVector<llvm::StringRef> Inputs = {StandardInput};
  for (llvm::StringRef Arg : Args) {
    auto Consume = [&](llvm::StringRef Text) {
      return Arg.consume_front(Text);
    };
    if (is_contained(Flags, std::exchange(Previous, Arg)) ||
        any_of(Prefixes, Consume))
      Output = Arg;
    else
      Inputs.push_back(Arg);
  }
  return checkOutputs(Output, Inputs);
}

} // namespace r0

#endif // R0_OVERWRITE_H
