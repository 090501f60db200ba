//===- Installation.h - Where the toolchain's files are ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_MACHINE_INSTALLATION_H
#define R0_TOOLS_MACHINE_INSTALLATION_H

#include "r0/ABI.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <vector>

namespace r0::machine {

struct Installation {
  std::string Prefix;

  std::string getCompiler() const {
    return Prefix + "/bin/" + DefaultTriple + "-clang";
  }
  std::string getSysroot() const {
    return Prefix + "/lib/clang-runtimes/" + DefaultTriple;
  }

  /// The default machine's archives and start-up objects, in order.
  std::vector<std::string> findLibraries() const {
    std::vector<std::string> Found;
    for (const std::string &Folder :
         {getSysroot() + "/lib", Prefix + "/lib/clang/" +
                                     std::to_string(LLVM_VERSION_MAJOR) +
                                     "/lib/r0-unknown-unknown-elf"}) {
      std::error_code EC;
      for (llvm::sys::fs::directory_iterator Entry(Folder, EC), End;
           Entry != End && !EC; Entry.increment(EC))
        if (llvm::is_contained({".a", ".o"},
                               llvm::sys::path::extension(Entry->path())))
          Found.push_back(Entry->path());
    }
    llvm::sort(Found);
    return Found;
  }
};

} // namespace r0::machine

#endif // R0_TOOLS_MACHINE_INSTALLATION_H
