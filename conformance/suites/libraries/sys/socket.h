// What libc++'s helper for <filesystem> wants of Unix, and R0 lacks. Only that
// helper includes this header. A test that makes a FIFO or a socket fails.

#include <filesystem>
#include <stdio.h>
#include <string>
#include <sys/stat.h>
#include <unistd.h>

using off64_t = off_t;
inline FILE *fopen64(const char *path, const char *) {
  return fopen(path, "w");
}
inline int ftruncate64(int file, off_t size) { return ftruncate(file, size); }

static int lack(const char *what) {
  fprintf(stderr, "R0 has no %s\n", what);
  return -1;
}

enum { AF_UNIX, SOCK_STREAM };
struct sockaddr {};
struct sockaddr_un {
  int sun_family;
  char sun_path[108];
};
inline int socket(int, int, int) { return lack("special files"); }
inline int bind(int, sockaddr *, size_t) { return -1; }
int mkfifo(const char *, mode_t) { return lack("special files"); }

static void unlock(const std::filesystem::path &folder) {
  chmod(folder.c_str(), 0777);
  std::error_code ignored;
  for (auto &entry : std::filesystem::directory_iterator(folder, ignored))
    if (!entry.is_symlink())
      unlock(entry);
}

// The helper's commands are mkdir -p, chmod -R and rm -rf.
int system(const char *text) {
  std::string command = text, path = command.substr(command.rfind(' ') + 1);
  if (command.starts_with("mkdir"))
    std::filesystem::create_directories(path);
  else if (command.starts_with("chmod"))
    unlock(path);
  else
    std::filesystem::remove_all(path);
  return 0;
}
