//===- sqlite.c - Run SQL on a database in memory -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <sqlite3.h>
#include <string.h>

static int noRandomness(sqlite3_vfs *FileSystem, int Size, char *Bytes) {
  memset(Bytes, 0, Size);
  return Size;
}

// SQLite wants a file system even when it opens no file.
int sqlite3_os_init(void) {
  static sqlite3_vfs None = {.iVersion = 1,
                             .mxPathname = 64,
                             .zName = "none",
                             .xRandomness = noRandomness};
  return sqlite3_vfs_register(&None, 1);
}

int sqlite3_os_end(void) { return SQLITE_OK; }

static int printRow(void *Unused, int Count, char **Values, char **Names) {
  for (int I = 0; I < Count; ++I) {
    fputs(Values[I] ? Values[I] : "NULL", stdout);
    putchar(I + 1 < Count ? '|' : '\n');
  }
  return 0;
}

int main(void) {
  int Size;
  sqlite3 *Database;
  REQUIRE(sqlite3_open(":memory:", &Database) == SQLITE_OK);
  if (sqlite3_exec(Database, readInput(&Size), printRow, NULL, NULL)) {
    fprintf(stderr, "%s\n", sqlite3_errmsg(Database));
    return 1;
  }
  return sqlite3_close(Database);
}
