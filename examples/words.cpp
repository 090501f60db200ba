// C++20 on libc++. Prints the commonest words of standard input:
//   ./r0 run examples/words.cpp < LICENSE.TXT

#include <algorithm>
#include <format>
#include <iostream>
#include <map>
#include <ranges>
#include <string>
#include <vector>

int main() {
  std::map<std::string, int> Counts;
  for (std::string Word; std::cin >> Word;)
    ++Counts[Word];

  using Entry = std::pair<std::string, int>;
  std::vector<Entry> Ranking(Counts.begin(), Counts.end());
  std::ranges::stable_sort(Ranking, std::greater(), &Entry::second);
  for (const auto &[Word, Count] : Ranking | std::views::take(5))
    std::cout << std::format("{:>5} {}\n", Count, Word);
}
