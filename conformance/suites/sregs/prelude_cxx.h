// What the random C++ programs have besides. They include no header of libc++,
// which would take longer to compile than they do.

#include "prelude.h"

using Step = void (*)(SRegRef, SRegRef);

#ifdef MEMORY_WORDS
#define TEMPORARY SRegWord()
#define BYPASSED(r, label) ONE(r)
#else
#define TEMPORARY                                                              \
  SReg {}
#define BYPASSED(r, label)                                                     \
  goto label;                                                                  \
  ONE(r);                                                                      \
  label:
#endif

struct Note {
  ~Note() { hash += 3; }
};

// It throws from a frame that has a request in flight.
__attribute__((noinline, unused)) static void fail() {
  ONE(r);
  REQUEST(THE(r), 5, 2);
  throw 2;
}

// A wrapper that owns its reply word.
struct Copy {
  SReg r{};
  Copy(unsigned from, unsigned n) { REQUEST(r, from, n); }
  ~Copy() { hash += sreg_wait(r); }
};

// A wrapper that borrows one.
template <class Handle> struct Guard {
  Handle r;
  ~Guard() { hash += sreg_wait(r); }
};

namespace std {
template <class Result, class...> struct coroutine_traits : Result {};
template <class = void> struct coroutine_handle {
  static coroutine_handle from_address(void *) noexcept { return {}; }
};
} // namespace std

struct Pause {
  bool await_ready() noexcept { return false; }
  void await_suspend(auto) noexcept {}
  void await_resume() noexcept {}
};

struct Task {
  struct promise_type {
    static void *operator new(size_t size) { return malloc(size); }
    static void operator delete(void *frame) { free(frame); }
    Task get_return_object() {
      return {__builtin_coro_promise(this, alignof(promise_type), true)};
    }
    Pause initial_suspend() { return {}; }
    Pause final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  void *frame;
};

// Resumes at another depth each time, which a slot kept across a pause would
// not survive.
static void finish(Task task) {
  while (!__builtin_coro_done(task.frame)) {
    ONE(r);
    if (ROLL(2)) {
      REQUEST(THE(r), 9, 1);
      __builtin_coro_resume(task.frame);
      hash += sreg_wait(THE(r));
    } else {
      __builtin_coro_resume(task.frame);
    }
  }
  __builtin_coro_destroy(task.frame);
}
