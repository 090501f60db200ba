; RUN: not %llc < %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: error: R0 does not support PATCHABLE_FUNCTION_ENTER
define void @patchable() "patchable-function-entry"="2" {
  ret void
}
