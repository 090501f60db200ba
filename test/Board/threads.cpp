// RUN: r0-unknown-elf-clang++ -std=c++20 -O2 -pthread %s -o %t
// RUN: r0-sim %t | FileCheck %s
// RUN: r0-sim --interrupt-every=random:1 %t | FileCheck %s
// RUN: r0-sim --interrupt-every=5 %t | FileCheck %s

// CHECK: sum 19900, constructed 1, destroyed 4, owners 1
// CHECK-NEXT: timed out 1, future 42

#include <atomic>
#include <condition_variable>
#include <future>
#include <iostream>
#include <latch>
#include <mutex>
#include <queue>
#include <sstream>
#include <thread>
#include <vector>

using namespace std::chrono_literals;

static std::atomic<int> Constructed, Destroyed;

struct Slow {
  Slow() {
    std::this_thread::sleep_for(1ms);
    ++Constructed;
  }
};

struct Counted {
  ~Counted() { ++Destroyed; }
};

int main() {
  std::mutex Mutex;
  std::condition_variable Changed;
  std::queue<int> Work;
  auto Sum = std::make_shared<std::atomic<long long>>(0);
  {
    std::latch Started(4);
    std::vector<std::thread> Workers(4);
    for (std::thread &Worker : Workers)
      Worker = std::thread([&] {
        static Slow Once;
        thread_local Counted Own;
        Started.arrive_and_wait();
        for (int I = 0; I != 50; ++I) {
          std::unique_lock Lock(Mutex);
          Changed.wait(Lock, [&] { return !Work.empty(); });
          int Item = Work.front();
          Work.pop();
          Lock.unlock();
          std::stringstream Text;
          Text << Item;
          Text >> Item;
          *std::shared_ptr(Sum) += Item;
        }
      });
    for (int Item = 0; Item != 200; ++Item) {
      std::scoped_lock Lock(Mutex);
      Work.push(Item);
      Changed.notify_one();
    }
    for (std::thread &Worker : Workers)
      Worker.join();
  }
  std::cout << "sum " << *Sum << ", constructed " << Constructed
            << ", destroyed " << Destroyed << ", owners " << Sum.use_count()
            << '\n';

  std::unique_lock Lock(Mutex);
  std::cout << "timed out "
            << (Changed.wait_for(Lock, 2s) == std::cv_status::timeout)
            << ", future "
            << std::async(std::launch::async, [] { return 42; }).get() << '\n';
}
