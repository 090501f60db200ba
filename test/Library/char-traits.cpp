// A string of any character type works, as it does with libstdc++.
// RUN: %r0cc++ -O1 %s -o %t && r0-sim %t

#include <string>

int main() {
  const unsigned char Bytes[] = {1, 200, 3, 0};
  std::basic_string<unsigned char> Text = Bytes;
  Text.insert(1, 2, 9);
  return Text.size() != 5 || Text.find(200) != 3 || !(Text < Bytes);
}
