// What libc++'s headers build into an object.

#include <cassert>
#include <cstdio>
#include <locale>
#include <string>

namespace {
struct Shape {
  virtual ~Shape() = default;
};
struct Named : virtual Shape {
  std::string Name;
  Named(const char *Name) : Name(Name) {}
  ~Named() override { std::puts(Name.c_str()); }
};
} // namespace

Named Global("a global, with a name too long to be stored in place");

int main() {
  thread_local Named Local("a thread-local");
  Shape *volatile Base = &Local;
  assert(dynamic_cast<Named *>(Base) == &Local);

  const std::locale &Classic = std::locale::classic();
  assert(std::isspace('\t', Classic) && !std::isprint('\t', Classic));
  assert(std::isspace(L'\t', Classic) && !std::isprint(L'\t', Classic));
  std::puts(std::to_string(std::stoi("41") + 1).c_str());
}
