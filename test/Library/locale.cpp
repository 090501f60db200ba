// libc++'s classes of characters are the C library's.

// RUN: r0-unknown-elf-clang++ -std=c++20 %s -o %t && r0-sim %t

#include <cassert>
#include <cctype>
#include <locale>
#include <regex>
#include <string>

using Base = std::ctype_base;

static const struct {
  std::string Name;
  Base::mask Mask;
  int (*Holds)(int);
} Classes[] = {
#define CLASS(Name) {#Name, Base::Name, is##Name}
    CLASS(alnum), CLASS(alpha), CLASS(blank), CLASS(cntrl),
    CLASS(digit), CLASS(graph), CLASS(lower), CLASS(print),
    CLASS(punct), CLASS(space), CLASS(upper), CLASS(xdigit)};

template <typename Char> static void checkFacet(const std::locale &Locale) {
  const auto &Facet = std::use_facet<std::ctype<Char>>(Locale);
  for (const auto &[Name, Mask, Holds] : Classes)
    for (Char C = 0; C != 128; ++C) {
      bool Expected = Holds(C);
      assert(Facet.is(Mask, C) == Expected);
      assert(Facet.is(Mask | Base::digit, C) == (Expected || isdigit(C)));
      assert((Facet.scan_is(Mask, &C, &C + 1) == &C) == Expected);
      assert((Facet.scan_not(Mask, &C, &C + 1) != &C) == Expected);
    }
}

int main() {
  for (const std::locale &Locale :
       {std::locale::classic(), std::locale("C.UTF-8")}) {
    checkFacet<char>(Locale);
    checkFacet<wchar_t>(Locale);
  }
  for (const auto &[Name, Mask, Holds] : Classes) {
    std::regex Alone("[[:" + Name + ":]]"), Not("[^[:" + Name + ":]]");
    std::regex OrBlank("[[:" + Name + ":][:blank:]]");
    for (char C = 0; C != 127; ++C) {
      assert(std::regex_match(&C, &C + 1, Alone) == !!Holds(C));
      assert(std::regex_match(&C, &C + 1, Not) == !Holds(C));
      assert(std::regex_match(&C, &C + 1, OrBlank) == (Holds(C) || isblank(C)));
    }
  }
}
