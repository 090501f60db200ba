/* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
 * SRegs: reply registers for asynchronous requests.
 *
 * Declare one as you would any local variable, start requests on it, and wait
 * for their replies:
 *
 *   SReg r;
 *   sreg_request(r, local, remote, sizeof local);
 *   do_something_else();
 *   sreg_wait(r);
 *
 * An automatic SReg, or an array of them, lives on the SReg stack, and is
 * drained at the end of its scope. Any other (static, heap, a member) is a
 * reply word in memory: it must start as zero, and nothing drains it. C++ has
 * SRegWord, which sees to both.
 *
 * Declare a buffer that has a destructor before its SReg, so that it dies after
 * the drain. Never reach a buffer in flight through a `restrict` pointer.
 */

#ifndef R0_SREG_H
#define R0_SREG_H

#ifndef __R0__
#error "<r0/sreg.h> needs r0-unknown-elf-clang"
#endif

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As with jmp_buf, declaring an SReg allocates it and passing one does not. */
typedef struct __sreg {
#if defined(__cplusplus) && __cplusplus >= 201103L
  __sreg() = default;
  __sreg(const __sreg &) = delete;
  __sreg &operator=(const __sreg &) = delete;

private:
#endif
  unsigned pending, value;
} SReg[1], *SRegRef;

/* The compiler turns calls to these into instructions. They have no address. */
void __r0_sreg_request(SRegRef, void *, const void *, size_t);
void __r0_sreg_issue(SRegRef, unsigned, uintptr_t, uintptr_t, uintptr_t);
void __r0_sreg_init(SRegRef);
unsigned __r0_sreg_wait(SRegRef);
unsigned __r0_sreg_poll(SRegRef);
unsigned __r0_sreg_index(SRegRef);
unsigned __r0_sreg_depth(void);

#ifdef __cplusplus
}
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
/* A reply word in memory that starts as zero, and is drained when it dies. It
 * suits members, containers and coroutines. A device knows it by its address,
 * so moving one waits for it, and then moves the replies' sum. */
class SRegWord {
public:
  SRegWord() = default;
  SRegWord(SRegWord &&__other) noexcept : __value(__r0_sreg_wait(__other)) {}
  SRegWord &operator=(SRegWord &&__other) noexcept {
    unsigned __sum = __r0_sreg_wait(__other);
    __r0_sreg_wait(*this);
    __value = __sum;
    return *this;
  }
  ~SRegWord() { __r0_sreg_wait(*this); }

  operator SRegRef() noexcept { return reinterpret_cast<SRegRef>(&__pending); }

private:
  unsigned __pending = 0, __value = 0;
};
#endif

/* void sreg_request(SRegRef, void *dst, const void *src, size_t n)
 * Starts a copy. Its reply is the sum of the bytes. */
#define sreg_request(...) __r0_sreg_request(__VA_ARGS__)

/* void sreg_issue(SRegRef, unsigned kind, uintptr_t a, uintptr_t b,
 *                 uintptr_t c)
 * Starts a request on device `kind`, a constant from 0 (the copy) to 63. */
#define sreg_issue(...) __r0_sreg_issue(__VA_ARGS__)

/* void sreg_init(SRegRef)
 * Zeroes a reply word in memory. */
#define sreg_init(...) __r0_sreg_init(__VA_ARGS__)

/* unsigned sreg_wait(SRegRef)
 * Stalls until nothing is pending. Returns the replies' sum, and zeroes it. */
#define sreg_wait(...) __r0_sreg_wait(__VA_ARGS__)

/* unsigned sreg_poll(SRegRef)
 * The requests that are still pending. */
#define sreg_poll(...) __r0_sreg_poll(__VA_ARGS__)

/* unsigned sreg_index(SRegRef)
 * An automatic SReg's number, which is 0 at the bottom of the stack. */
#define sreg_index(...) __r0_sreg_index(__VA_ARGS__)

/* unsigned sreg_depth(void)
 * The SRegs that all frames hold now. */
#define sreg_depth() __r0_sreg_depth()

#endif /* R0_SREG_H */
