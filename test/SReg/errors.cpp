// RUN: %r0cc -std=c++20 -fsyntax-only -Xclang -verify -Xclang -verify-ignore-unexpected=note \
// RUN:   -Wno-return-stack-address %s

// clang-format off: an expected diagnostic has to stay on its line.

#include <r0/sreg.h>

struct Job {
  SReg Done;
};

unsigned misuse(Job &A, Job &B, SRegRef R, SRegRef S) {
  A = B; // expected-error {{copy assignment operator is implicitly deleted}}
  *R = *S; // expected-error {{deleted operator '='}}
  SReg Local;
  (void)[Local] {}; // expected-error {{deleted constructor}}
  return R->value; // expected-error {{private member}} expected-error {{fields of an SReg are private}}
}

namespace inner {
struct Class {
  SReg &reference() {
    SReg R;
    return R; // expected-error {{cannot return the handle of 'R'}}
  }
};
} // namespace inner

auto Lambda = [] {
  SReg R;
  return R; // expected-error {{cannot return the handle of 'R'}}
};

template <typename T> void instantiated(int N) {
  T Many[N]; // expected-error {{variable length}} expected-warning 0+ {{variable length arrays}}
}
template void instantiated<SReg>(int);

template <typename T> union Either {
  T Value; // expected-error {{a union cannot hold an SReg}}
};
extern Either<SReg> Hidden;
static_assert(sizeof(Hidden) == 8);

namespace std {
template <typename T, typename...> struct coroutine_traits : T {};
template <typename = void> struct coroutine_handle {
  static coroutine_handle from_address(void *) noexcept;
};
} // namespace std

struct Task {
  struct Never {
    bool await_ready() noexcept;
    void await_suspend(auto) noexcept {}
    void await_resume() noexcept;
  };
  struct promise_type {
    Task get_return_object();
    Never initial_suspend();
    Never final_suspend() noexcept;
    void return_void();
    void unhandled_exception();
  };
};

Task coroutine() {
  SReg R; // expected-error {{a coroutine cannot have an automatic SReg}}
  co_return;
}
