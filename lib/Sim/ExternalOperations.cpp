//===- ExternalOperations.cpp - Behaviour from a shared library -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ExternalOperations.h"
#include <dlfcn.h>

using namespace llvm;
using namespace r0::sim;

static std::string getSymbol(const r0::Operation &Op) {
  return "R0Operation_" + Op.Mnemonic;
}

ExternalOperations::~ExternalOperations() {
  for (void *Library : Libraries)
    dlclose(Library);
}

Error ExternalOperations::load(const Description &Described,
                               const Config &Options) {
  Machine = &Described;
  Functions.resize(Described.Operations.size());
  for (const std::string &Path : Options.OperationLibraries) {
    // Without a slash, dlopen would search the system's folders.
    void *Library =
        dlopen((Path[0] == '/' ? Path : "./" + Path).c_str(), RTLD_NOW);
    if (!Library)
      return makeError("cannot load the operations: {0}", printable(dlerror()));
    Libraries.push_back(Library);
    for (auto [Op, Found] : zip_equal(Described.Operations, Functions))
      if (!Found)
        Found =
            reinterpret_cast<Function>(dlsym(Library, getSymbol(Op).c_str()));
  }
  return Error::success();
}

Expected<uint32_t> ExternalOperations::call(unsigned Index,
                                            const uint32_t *Leaves) const {
  const Operation &Op = Machine->Operations[Index];
  if (!Functions[Index])
    return makeError("the operation '{0}' needs a library that defines {1} "
                     "(see --operations)",
                     Op.Mnemonic, getSymbol(Op));
  SmallVector<uint32_t, 4> Inputs;
  for (Node Leaf : Op.getOperands())
    if (Op.reads(Leaf))
      Inputs.push_back(Leaves[unsigned(Leaf)]);
  return Functions[Index](Inputs.data());
}
