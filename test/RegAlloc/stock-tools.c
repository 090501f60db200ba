// The plugin works in llc, in clang, and in lld under LTO. Only this allocator
// writes the dump.
// RUN: rm -rf %t && mkdir -p %t/llc %t/clang %t/lld && cd %t

// RUN: clang -O2 -c -emit-llvm %s -o sum.bc
// RUN: %coloring-llc -regalloc=coloring -relocation-model=pic -coloring-dump=main -coloring-dump-dir=llc sum.bc
// RUN: clang sum.s -o sum && ./sum && ls llc/main.color.txt

// RUN: %coloring-cc -mllvm -coloring-dump=main -mllvm -coloring-dump-dir=clang %s -o sum
// RUN: ./sum && ls clang/main.color.txt

// RUN: clang -O2 -flto -fuse-ld=lld %s -o sum -Wl,-mllvm,-load=%coloring_plugin \
// RUN:   -Wl,-mllvm,-regalloc=coloring,-mllvm,-coloring-dump=main,-mllvm,-coloring-dump-dir=lld
// RUN: ./sum && ls lld/main.color.txt

static volatile int limit = 100;

int main(void) {
  int sum = 0;
  for (int i = 1; i <= limit; ++i)
    sum += i;
  return sum != 5050;
}
