//===- regex.c - Search a text with MuJS's backtracking matcher -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <regexp.h>

static void search(const char *Text, const char *Pattern, int Flags) {
  const char *Error;
  Reprog *Program = regcomp(Pattern, Flags, &Error);
  REQUIRE(Program);
  uint32_t Digest = 0;
  Resub Match;
  for (const char *Rest = Text; regexec(Program, Rest, &Match, REG_NOTBOL) == 0;
       Rest = Match.sub[0].ep)
    Digest = mix(mix(Digest, Match.sub[0].sp - Text), Match.sub[0].ep - Text);
  REQUIRE(Digest);
  printDigest(Digest);
  regfree(Program);
}

int main(void) {
  int Size;
  const char *Text = readInput(&Size);
  search(Text, "[a-z]+(ee|to|an)\\b", 0);
  search(Text, "^[A-Z]\\w* .*?[aeiou]\\.$", REG_NEWLINE);
  search(Text, "\\b(?:t|s|n)[aeiou]{2,3}(?!t)\\w*", REG_ICASE);
  search(Text, "[^aeiou ]{4}", 0);
  return 0;
}
