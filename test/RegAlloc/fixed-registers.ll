; The first block makes no call, yet it cannot do without callee-saved registers.
; RUN: %coloring-llc -mtriple=i686-linux -regalloc=coloring < %s | FileCheck %s

; CHECK:      pushl %esi
; CHECK:      lock cmpxchg8b (%e{{si|di|bp}})
define void @exchange(ptr %p) nounwind {
  %pair = cmpxchg ptr %p, i64 0, i64 1 seq_cst seq_cst
  %won = extractvalue { i64, i1 } %pair, 1
  br i1 %won, label %done, label %lost
lost:
  call void @f()
  br label %done
done:
  ret void
}

declare void @f()
