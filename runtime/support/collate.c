//===- collate.c - The order of a range in a regular expression -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// There is no table to load, and so ranges go by code.
int __collate_load_error = 1;

int __collate_range_cmp(int A, int B) {
  return (unsigned char)A - (unsigned char)B;
}
