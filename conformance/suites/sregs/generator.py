"""Writes random, correct programs that use SRegs, in the terms of prelude.h."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from conformance.suites.sregs import positions

_MAX_NESTING = 4
_ARRAY_SIZES = (2, 2, 3, 4, 11)
_ATTRIBUTES = (
    "static",
    "static",
    "static __attribute__((noinline))",
    # The optimiser may infer nothing of it, as if it were in another file.
    "__attribute__((weak))",
)

# Each runs the block in place of %, and no jump may leave it.
_ENCLOSURES = (
    "({ % });",
    "{ char (*bound)[({ % 1; })] = 0; }",
    '_Pragma("omp parallel") %',
    '_Pragma("omp parallel for") for (int i = 0; i < 2; i++) %',
)
_CXX_ENCLOSURES = ("[&] % ();", "[&](auto...) % (0);")


@dataclass(frozen=True)
class _Scope:
    """What a statement may refer to."""

    singles: tuple[str, ...] = ()
    arrays: tuple[tuple[str, int], ...] = ()
    labels: tuple[str, ...] = ()
    in_loop: bool = False
    can_return: bool = True
    nesting: int = 0


class _Writer:
    def __init__(self, seed: int, is_cxx: bool, throws: bool) -> None:
        self._throws = throws
        self._seed = seed
        self._is_cxx = is_cxx
        self._random = random.Random(seed)
        self._functions = [f"f{seed}_{n}" for n in range(self._random.randint(2, 3))]
        self._names = 0
        self._budget = 0
        self._caller = 0

    def _name(self, kind: str) -> str:
        self._names += 1
        return f"{kind}{self._names}"

    def _handle(self, scope: _Scope) -> str:
        """A handle that is the same whenever its statement evaluates it."""
        if self._random.random() < 0.1:
            first, second = self._handle(scope), self._handle(scope)
            return f"(dice >> 20 & 1 ? {first} : {second})"
        if scope.arrays and self._random.random() < 0.3:
            name, size = self._random.choice(scope.arrays)
            index = self._random.choice([self._random.randrange(size), None])
            return f"AT({name}, {f'(dice >> 9) % {size}' if index is None else index})"
        # Favour the innermost, which are the function's own.
        weights = [2**n for n in range(len(scope.singles))]
        return self._random.choices(scope.singles, weights)[0]

    def _request(self, scope: _Scope, handle: str = "") -> str:
        source, size = self._random.randrange(256), self._random.randint(1, 4)
        return f"REQUEST({handle or self._handle(scope)}, {source}, {size});"

    def _wait(self, scope: _Scope, handle: str = "") -> str:
        return f"MIX(sreg_wait({handle or self._handle(scope)}));"

    def _poll(self, scope: _Scope) -> str:
        return f"while (sreg_poll({self._handle(scope)})) {{}}"

    def _call(self, scope: _Scope) -> str:
        # Most calls go down the list, so that some programs have a finite depth.
        first_later = self._caller + 1
        later = self._functions[first_later:]
        if self._seed % 2 and (not later or self._random.random() < 0.4):
            later = self._functions
        if not later:
            return "poke();"
        callee = self._random.choice(later)
        if self._seed % 2 and self._random.random() < 0.3:
            callee = f"(ROLL(2) ? {callee} : {self._random.choice(later)})"
        return (
            f"{{ SRegRef x = {self._handle(scope)}; if (SPEND()) {callee}(x, x); }}"
            if "ROLL" in callee
            else f"if (SPEND()) {callee}({self._handle(scope)}, {self._handle(scope)});"
        )

    def _use_escaped(self, scope: _Scope) -> str:
        return self._random.choice(["poke();", self._wait(scope, "escaped")])

    def _leave(self, scope: _Scope) -> str:
        ways = [f"goto {label}" for label in scope.labels]
        ways += ["return"] * scope.can_return + ["break", "continue"] * scope.in_loop
        return f"if (!ROLL(4)) {self._random.choice(ways or ['poke()'])};"

    def _round_trip(self, scope: _Scope) -> str:
        handle = self._handle(scope)
        start = self._request(scope, handle)
        return f"{start}\n{self._block(scope)}\n{self._wait(scope, handle)}"

    def _branch(self, scope: _Scope) -> str:
        return f"if (ROLL(2)) {self._block(scope)} else {self._block(scope)}"

    def _switch(self, scope: _Scope) -> str:
        inner = replace(scope, nesting=_MAX_NESTING)
        endings = (self._random.choice(["break;", ""]) for _ in range(5))
        cases = (f"case {n}: {self._block(inner)} {e}" for n, e in enumerate(endings))
        return "switch (ROLL(6)) {\n" + "\n".join(cases) + "\n}"

    def _loop(self, scope: _Scope) -> str:
        body = self._block(replace(scope, in_loop=True))
        return f"for (unsigned n = ROLL(4); n && SPEND(); n--) {body}"

    def _jump(self, scope: _Scope) -> str:
        label = self._name("out")
        body = self._block(replace(scope, labels=(*scope.labels, label)))
        return f"{body}\n{label}:;"

    def _escape(self, scope: _Scope) -> str:
        return f"{{ ESCAPE({self._handle(scope)}); {self._block(scope)} poke(); }}"

    def _pointer(self, scope: _Scope) -> str:
        """A handle in a variable, which a loop turns into a phi."""
        name, first, later = self._name("p"), self._handle(scope), self._handle(scope)
        body = self._block(replace(scope, singles=(*scope.singles, name), in_loop=True))
        return (
            f"for (SRegRef {name} = {first}; ROLL(3) && SPEND(); {name} = {later}) "
            + body
        )

    def _abandon(self, scope: _Scope) -> str:
        """Only the end of the SReg's scope makes the data land."""
        name, buffer = self._name("r"), self._name("b")
        inner = replace(scope, singles=(*scope.singles, f"THE({name})"))
        rest = self._block(inner) if self._budget > 0 else ""
        return (
            f"{{ unsigned char {buffer} = 0;\n{{ {self._declare(name)} "
            f"sreg_request(THE({name}), &{buffer}, table + 1, 1);\n"
            f"{rest} }}\nMIX({buffer}); }}"
        )

    def _temporary(self, scope: _Scope) -> str:
        return "{ unsigned char byte = 0; abandon(TEMPORARY, &byte); MIX(byte); }"

    def _cold(self, scope: _Scope) -> str:
        body = self._block(scope, sregs=self._random.randint(0, 1))
        return f"if (!ROLL(3)) {{ seldom(); {body} {self._leave(scope)} }}"

    def _enclose(self, scope: _Scope) -> str:
        forms = _ENCLOSURES + _CXX_ENCLOSURES * 2 * self._is_cxx
        # No exception may leave an OpenMP region.
        form = self._random.choice(
            [each for each in forms if not (self._throws and "omp" in each)]
        )
        inner = replace(scope, labels=(), in_loop=False, can_return=False)
        return form.replace("%", f"{{ {self._abandon(inner)} }}")

    def _wrap(self, scope: _Scope) -> str:
        name = self._name("w")
        declaration, handle = self._random.choice(
            [
                (f"Copy {name}({self._random.randrange(256)}, 3)", f"{name}.r"),
                (f"SRegWord {name}", f"SRegRef({name})"),
                (f"Guard<SRegRef> {name}{{{self._handle(scope)}}}", f"{name}.r"),
            ]
        )
        inner = replace(scope, singles=(*scope.singles, handle))
        return f"{{ {declaration}; {self._block(inner)} }}"

    def _throw(self, scope: _Scope) -> str:
        way = self._random.choice(["throw 1", "throw 'c'", "throw Note{}", "fail()"])
        return f"{self._request(scope)} if (!ROLL(3)) {way};"

    def _try(self, scope: _Scope) -> str:
        kind = self._random.choice(["int", "char", "const Note &", "..."])
        ending = self._random.choice(["", "", "if (ROLL(2)) throw;"])
        body, handler = self._block(scope), self._block(scope)
        return f"try {body} catch ({kind}) {{ MIX(1); {handler} {ending} }}"

    def _interrupt(self, scope: _Scope) -> str:
        """Only the exception's passing makes the data land."""
        name, buffer, label = self._name("r"), self._name("b"), self._name("in")
        inner = replace(scope, singles=(*scope.singles, f"THE({name})"))
        body = (
            f"ONE({name}); sreg_request(THE({name}), &{buffer}, table + 1, 1); "
            f"{self._block(inner)} fail();"
        )
        if self._random.random() < 0.3:
            # A jump past its declaration gives an SReg the whole function.
            body = (
                f"[&] {{ BYPASSED({name}, {label}); "
                f"sreg_request(THE({name}), &{buffer}, table + 1, 1); fail(); }}();"
            )
        return (
            f"{{ unsigned char {buffer} = 0;\n"
            f"try {{ {body} }} catch (...) {{ MIX({buffer}); }} }}"
        )

    def _declare(self, name: str) -> str:
        is_literal = not self._is_cxx and self._random.random() < 0.2
        return f"{'LITERAL' if is_literal else 'ONE'}({name});"

    def _statement(self, scope: _Scope) -> str:
        self._budget -= 1
        kinds: dict[Callable[[_Scope], str], int] = {
            self._request: 10,
            self._wait: 10,
            self._call: 10,
            self._poll: 1,
            self._use_escaped: 2,
            self._leave: 2,
            self._temporary: self._is_cxx,
            self._throw: 6 * self._throws,
        }
        if self._budget > 0 and scope.nesting < _MAX_NESTING:
            kinds |= {
                self._round_trip: 8,
                self._branch: 6,
                self._loop: 5,
                self._switch: 1,
                self._jump: 2,
                self._escape: 2,
                self._pointer: 2,
                self._abandon: 2,
                self._cold: 3,
                self._enclose: 3,
                self._wrap: 3 * self._is_cxx,
                self._try: 8 * self._throws,
                self._interrupt: 6 * self._throws,
            }
        return self._random.choices(list(kinds), list(kinds.values()))[0](scope)

    def _block(self, scope: _Scope, sregs: int = 0) -> str:
        lines = []
        scope = replace(scope, nesting=scope.nesting + 1)
        for _ in range(sregs or self._random.random() < 0.25):
            name = self._name("r")
            if scope.singles and self._random.random() < 0.2:
                size = self._random.choice(_ARRAY_SIZES)
                lines.append(f"MANY({name}, {size});")
                scope = replace(scope, arrays=(*scope.arrays, (name, size)))
            else:
                lines.append(self._declare(name))
                scope = replace(scope, singles=(*scope.singles, f"THE({name})"))
        count = self._random.randint(3, 6) if sregs else self._random.randint(1, 2)
        lines += [self._statement(scope) for _ in range(count)]
        return "\n".join(["{", *lines, "}"])

    def _body(self, caller: int, scope: _Scope) -> str:
        self._caller, self._budget = caller, 6
        block = self._block(scope, self._random.randint(1, 3))
        # An early return is what the partial inliner looks for.
        guard = self._leave(scope) if self._random.random() < 0.3 else ""
        # In C++, each position has something that a lost scope would show in.
        self._budget = 0
        proof = self._abandon(scope) if self._is_cxx else ""
        return f"{{ unsigned last; {guard} {block} {proof} }}"

    def _define(self, number: int, head: str) -> list[str]:
        scope = _Scope(singles=("a", "b"))
        # Some positions, such as a destructor, let no exception out.
        if not self._is_cxx or self._throws:
            return [head, self._body(number, scope)]
        position = self._random.choice(
            [each for each in positions.ALL if self._seed % 2 or not each.is_indirect]
        )
        body = self._body(number, replace(scope, can_return=position.can_return))
        definition, use = position.fill(f"h{self._seed}_{number}", body)
        return [definition, f"{head} {{ {use} }}"]

    def _twins(self) -> list[str]:
        """Two functions with one body, for the merging of functions."""
        self._budget = 0
        body = f"{{ unsigned last; {self._abandon(_Scope())} }}"
        head = "static __attribute__((noinline)) void"
        return [f"{head} twin{self._seed}_{n}(void) {body}" for n in range(2)]

    def write(self) -> str:
        heads = []
        for name in self._functions:
            promise = self._random.choice(["", "__attribute__((noescape))"])
            attributes = self._random.choice(_ATTRIBUTES)
            heads.append(f"{attributes} void {name}({promise} SRegRef a, SRegRef b)")
        lines = [f"{head};" for head in heads]
        for number, head in enumerate(heads):
            lines += self._define(number, head)
        lines += [f"static void top{self._seed}(void)", self._body(-1, _Scope())]
        steps = f"top{self._seed}();"
        if self._random.random() < 0.1:
            lines += self._twins()
            steps += f" twin{self._seed}_0(); twin{self._seed}_1();"
        if self._throws:
            steps = f"try {{ {steps} }} catch (...) {{ hash += 5; }}"
        linkage = 'extern "C" ' * self._is_cxx
        lines.append(
            f"{linkage}void {entry(self._seed)}(void) "
            f"{{ for (int round = 0; round < 8; round++) {{ {steps} }} }}"
        )
        return "\n".join(lines)


def entry(seed: int) -> str:
    """The name of the function that runs one program."""
    return f"program{seed}"


def write_batch(seeds: range, is_cxx: bool, throws: bool) -> str:
    """One file of C or C++ that holds a program for each seed."""
    return "\n".join(
        [
            '#include "prelude_cxx.h"' if is_cxx else '#include "prelude.h"',
            *(_Writer(seed, is_cxx, throws).write() for seed in seeds),
            f"void (*const programs[])(void) = {{{', '.join(map(entry, seeds))}}};",
            f"const unsigned first_seed = {seeds.start}, program_count = {len(seeds)};",
            "",
        ]
    )
