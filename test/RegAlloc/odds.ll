; The weights that blocks get, with and without a revision of LLVM's guesses.

; RUN: rm -rf %t && mkdir %t
; DEFINE: %{dump} = %coloring-llc -mtriple=riscv32 -regalloc=coloring -coloring-dump-dir=%t %s -o /dev/null
; RUN: %{dump} -coloring-dump=guessed && FileCheck %s --check-prefix=GUESSED < %t/guessed.cfg.dot
; RUN: %{dump} -coloring-dump=guessed -coloring-disable=odds && FileCheck %s --check-prefix=EVEN < %t/guessed.cfg.dot
; RUN: %{dump} -coloring-dump=told && FileCheck %s --check-prefix=EVEN < %t/told.cfg.dot

; GUESSED: bb.1, weight 0.28
; EVEN:    bb.1, weight 0.52

declare void @f()

define void @guessed(i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b
  br i1 %less, label %call, label %done
call:
  call void @f()
  br label %done
done:
  ret void
}

define void @told(i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b
  br i1 %less, label %call, label %done, !prof !{!"branch_weights", i32 5, i32 5}
call:
  call void @f()
  br label %done
done:
  ret void
}
