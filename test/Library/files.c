// Streams and the file calls agree with the host's.

// RUN: %compare()

#include "report.h"
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wchar.h>

static void make(const char *path, const char *text) {
  FILE *stream = fopen(path, "w");
  fputs(text, stream);
  fclose(stream);
}

static void print_file(const char *path) {
  FILE *stream = fopen(path, "r");
  for (int c; (c = getc(stream)) != EOF;)
    putchar(c ? c : '0');
  puts("");
  fclose(stream);
}

// Takes random steps. C wants a seek between reading and writing.
static void exercise(FILE *stream) {
  char text[8];
  printf(" at %ld", ftell(stream));
  for (int step = 0; step != 8; ++step) {
    switch (next_random() % 6) {
    case 0:
      printf(" read %.*s", (int)fread(text, 1, 3, stream), text);
      break;
    case 1:
      printf(" put %d", fputs("XY", stream) >= 0);
      break;
    case 2:
      printf(" seek %d", fseek(stream, next_random() % 9, SEEK_SET));
      break;
    case 3:
      printf(" end %d", fseek(stream, -(int)(next_random() % 4), SEEK_END));
      break;
    case 4:
      printf(" peek %d", ungetc(getc(stream), stream));
      break;
    case 5:
      rewind(stream);
    }
    printf(",%d%d", !!feof(stream), !!ferror(stream));
    printf(",%ld", ftell(stream));
    fseek(stream, 0, SEEK_CUR);
  }
  printf(" close %d: ", fclose(stream));
}

static void modes(void) {
  static const char *const modes[] = {"r",   "w",   "a",  "r+",  "w+", "a+",
                                      "rb+", "a+b", "wx", "w+x", "q"};
  EACH(mode, modes)
  for (int turn = 0; turn != 24; ++turn) {
    make("file", "abcdef");
    if (turn == 0)
      remove("file");
    FILE *stream = turn % 2 ? freopen("file", *mode, fopen("file", "r"))
                            : fopen("file", *mode);
    printf("%s %s", turn % 2 ? "freopen" : "fopen", *mode);
    if (!stream) {
      printf(" %s\n", error_name(errno));
      continue;
    }
    if (turn % 3 == 2)
      setvbuf(stream, 0, _IONBF, 0);
    exercise(stream);
    print_file("file");
  }
}

static void streams(void) {
  char *line = 0, text[16];
  size_t size;
  make("file", "one\ntwo");
  FILE *stream = fdopen(open("file", O_RDONLY), "r");
  SHOW(strlen(fgets(text, sizeof text, stream)));
  SHOW(fflush(stream) + lseek(fileno(stream), 0, SEEK_CUR));
  SHOW(fread(text, 1, sizeof text, stream));
  SHOW(ungetc('u', stream) + feof(stream) + getc(stream));
  SHOW(fputc('x', stream));
  SHOW(fseek(stream, 0, 9));
  SHOW(fgets(text, 1, stream) == text);
  fclose(stream);

  stream = fdopen(open("file", O_WRONLY), "a");
  SHOW(fputs("!", stream) >= 0 && !fclose(stream));
  print_file("file");

  stream = fmemopen(strcpy(text, "12 34"), 5, "r");
  int a, b;
  SHOW(fscanf(stream, "%d%d", &a, &b) + a + b + feof(stream));
  fclose(stream);
  stream = open_memstream(&line, &size);
  SHOW(fprintf(stream, "%d", 123) + fclose(stream) + size + atoi(line));

  stream = fopen("file", "w+");
  SHOW(fwide(stream, 0));
  SHOW(fputws(L"wide", stream) >= 0 && fwide(stream, 0) > 0);
  SHOW((rewind(stream), fgetwc(stream)));
  fclose(stream);
}

static void calls(void) {
  struct stat one, other;
  char text[8] = "";
  make("file", "abcdef");
  SHOW(mkdir("folder", 0700));
  SHOW(open("file", O_RDONLY | O_DIRECTORY));
  SHOW(open("file", O_WRONLY | O_TRUNC | O_DIRECTORY));
  SHOW(open("absent", O_RDONLY | O_DIRECTORY));
  SHOW(close(open("folder", O_RDONLY | O_DIRECTORY)));
  SHOW(
      close(open("file", O_RDWR | O_SYNC | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)));
  SHOW(fopen("folder", "w") ? 0 : -1);
  SHOW(unlink("folder"));
  make("folder/inner", "");
  SHOW(remove("folder"));
  SHOW(rename("file", "folder"));
  SHOW(rmdir("file"));
  SHOW(stat("file", &one) + stat("folder/inner", &other) +
       (one.st_ino == other.st_ino));
  SHOW(remove("folder/inner") + remove("folder"));
  SHOW(remove("folder"));
  SHOW(access("file", 8));

  int file = open("file", O_RDWR);
  SHOW(fstat(file, &other) + (one.st_ino == other.st_ino) + other.st_size);
  SHOW(lseek(file, 2, SEEK_SET));
  SHOW(lseek(file, -3, SEEK_CUR));
  SHOW(ftruncate(file, -1));
  SHOW(read(file, text, 1) + *text);
  SHOW(isatty(file) - 1 < 0 && errno == ENOTTY);
  SHOW(fdatasync(file));
  SHOW(close(creat("made", 0600)) + stat("made", &one) + (one.st_mode & 0777));
  SHOW(close(mkstemp(strcpy(text, "XXXXXX"))) + remove(text));
}

int main(void) {
  modes();
  streams();
  calls();
}
