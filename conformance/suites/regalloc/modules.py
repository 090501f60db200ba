"""Whole modules of IR: the functions under test, and the harness that runs them.

The harness is compiled by LLVM's own allocator. For each function in turn, it
resets the memory, makes the call, and writes the memory to standard output.
"""

from collections.abc import Sequence

from conformance.suites.regalloc.assembly import overwrite, quote
from conformance.suites.regalloc.control import Signature, signatures
from conformance.suites.regalloc.generator import PERSONALITIES, Function
from conformance.suites.regalloc.reference import INITIAL_MEMORY, RESULT
from conformance.suites.regalloc.target import Target
from conformance.suites.regalloc.values import lay_out
from conformance.suites.regalloc.writer import Writer

_SIZE = len(INITIAL_MEMORY)
_MEMORY = f"[{_SIZE} x i8]"

_MAIN = """
@tests = external global ptr
declare i32 @write(i32, ptr, {word})

define i32 @main() {{
entry:
  br label %next
next:
  %test = phi ptr [@tests, %entry], [%following, %call]
  %caller = load ptr, ptr %test
  %done = icmp eq ptr %caller, null
  br i1 %done, label %exit, label %reset
reset:
  %offset = phi i32 [0, %next], [%onward, %reset]
  %from = getelementptr i8, ptr @initial, i32 %offset
  %to = getelementptr i8, ptr @memory, i32 %offset
  %data = load volatile {word}, ptr %from
  store volatile {word} %data, ptr %to
  %onward = add i32 %offset, {word.size}
  %full = icmp eq i32 %onward, {size}
  br i1 %full, label %call, label %reset
call:
  %second = getelementptr ptr, ptr %test, i32 1
  %function = load ptr, ptr %second
  call void %caller(ptr %function)
  call i32 @write(i32 1, ptr @memory, {word} {size})
  %following = getelementptr ptr, ptr %test, i32 2
  br label %next
exit:
  ret i32 0
}}
"""

_THROW = """
@_ZTIi = external constant ptr
declare ptr @__cxa_allocate_exception({word})
declare void @__cxa_throw(ptr, ptr, ptr)

define void @maybe_throw(ptr %memory) {{
  %byte = load i8, ptr %memory
  %low = and i8 %byte, 3
  %spared = icmp eq i8 %low, 3
  br i1 %spared, label %return, label %throw
throw:
  %exception = call ptr @__cxa_allocate_exception({word} 4)
  call void @__cxa_throw(ptr %exception, ptr @_ZTIi, ptr null)
  unreachable
return:
  ret void
}}
"""

# Unwind tables name these, though nothing calls them where nothing throws.
_UNWINDER = ("__gxx_personality_v0", "__aeabi_unwind_cpp_pr0", "__aeabi_unwind_cpp_pr1")


def _callee(target: Target, signature: Signature, throws: bool) -> list[str]:
    out = Writer("%memory")
    for each in zip(signature.parameters, signature.names(), signature.offsets()):
        out.store(*each)
    registers = [r for bank in target.clobbers for r in bank.registers if r.name]
    names = ["memory", *target.always_clobbered, *(each.name for each in registers)]
    clobbers = ",".join(f"~{{{name}}}" for name in names)
    text = quote(overwrite(target, registers))
    out.do(f'call void asm sideeffect {text}, "{clobbers}"()')
    if throws:
        out.do("call void @maybe_throw(ptr %memory)")
    out.do(f"ret {signature.result} {out.load(signature.result, 0)}")
    name = f"@callee{signature.number}"
    pointer = f"@pointer{signature.number} = global ptr {name}"
    return [pointer, f"define {signature.head(name)} {{", *out.lines, "}"]


def _caller(target: Target, signature: Signature) -> list[str]:
    """It keeps values across the call, in the registers that must be preserved."""
    out = Writer("@memory")
    kinds = [target.word] * 12 + [target.kinds[-1]] * 8
    kept = [
        (kind, out.load(kind, offset, "volatile "), offset)
        for kind, offset in zip(kinds, lay_out(kinds)[0])
    ]
    arguments = [*map(out.load, signature.parameters, signature.offsets())]
    result = out.let(f"call {signature.spell('%function', '@memory', arguments)}")
    out.store(signature.result, result, RESULT)
    for each in kept:
        out.store(*each, "volatile ")
    head = f"define void @caller{signature.number}(ptr %function) {{"
    return [head, *out.lines, "  ret void", "}"]


def harness(target: Target) -> str:
    assert target.runtime
    initial = "".join(f"\\{byte:02x}" for byte in INITIAL_MEMORY)
    lines = [
        f"module asm {quote([target.runtime.start])}",
        f'@initial = constant {_MEMORY} c"{initial}", align 64',
        f"@memory = global {_MEMORY} zeroinitializer, align 64",
        _MAIN.format(word=target.word, size=_SIZE),
    ]
    if target.runtime.throws:
        lines.append(_THROW.format(word=target.word))
    else:
        lines += [f"define void @{name}() {{ unreachable }}" for name in _UNWINDER]
    for signature in signatures(target):
        lines += _callee(target, signature, signature.throws and target.runtime.throws)
        lines += _caller(target, signature)
    return "\n".join([*lines, ""])


def under_test(target: Target, functions: Sequence[Function]) -> str:
    lines = [f'target triple = "{target.triple}"']
    lines += [function.text() for function in functions]
    lines.append(f"@memory = external dso_local global {_MEMORY}, align 64")
    if target.exceptions:
        lines.append(f"declare i32 @{PERSONALITIES[target.exceptions]}(...)")
    for each in signatures(target):
        lines += [
            f"declare dso_local {each.head(f'@callee{each.number}')}",
            f"declare void @caller{each.number}(ptr)",
            f"@pointer{each.number} = external dso_local global ptr",
        ]
    if target.runtime:
        table = [f"ptr @caller{f.signature.number}, ptr @{f.name}" for f in functions]
        entries = ", ".join([*table, "ptr null"])
        lines.append(f"@tests = constant [{2 * len(table) + 1} x ptr] [{entries}]")
    return "\n".join([*lines, ""])
