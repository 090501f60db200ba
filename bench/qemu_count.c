//===- qemu_count.c - Count the instructions that qemu-user runs ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A plugin for QEMU, which writes the total to the file `counts`. Debian ships
// no header for plugins, so what is used of version 1 is declared here.
//
//===----------------------------------------------------------------------===//

#include <stdint.h>
#include <stdio.h>

struct Block;
enum { AddToCounter };
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t Plugin,
                                           void (*)(uint64_t, struct Block *));
void qemu_plugin_register_vcpu_tb_exec_inline(struct Block *, int Operation,
                                              void *Counter, uint64_t Amount);
void qemu_plugin_register_atexit_cb(uint64_t Plugin, void (*)(uint64_t, void *),
                                    void *Data);
size_t qemu_plugin_tb_n_insns(const struct Block *);

int qemu_plugin_version = 1;
static uint64_t Total;

static void instrument(uint64_t Plugin, struct Block *Translated) {
  qemu_plugin_register_vcpu_tb_exec_inline(Translated, AddToCounter, &Total,
                                           qemu_plugin_tb_n_insns(Translated));
}

static void report(uint64_t Plugin, void *Data) {
  FILE *File = fopen("counts", "w");
  if (!File)
    return perror("counts");
  fprintf(File, "%llu\n", (unsigned long long)Total);
  fclose(File);
}

int qemu_plugin_install(uint64_t Plugin, const void *Host, int NumArguments,
                        char **Arguments) {
  qemu_plugin_register_vcpu_tb_trans_cb(Plugin, instrument);
  qemu_plugin_register_atexit_cb(Plugin, report, NULL);
  return 0;
}
