"""The places in C++ where a function's body can stand.

Each is a definition, and a statement that runs it with the handles `a` and `b`. In
both, @ is a fresh name, ARGS is the parameters, and BODY is the body. STRAIGHT is
a body that has no `return`.
"""

from typing import NamedTuple


class Position(NamedTuple):
    definition: str
    use: str
    # It makes an indirect call, after which the depth report has no finite bound.
    is_indirect: bool = False

    @property
    def can_return(self) -> bool:
        return "STRAIGHT" not in self.definition

    def fill(self, name: str, body: str) -> tuple[str, str]:
        definition, use = (
            text.replace("@", name)
            .replace("LAMBDA", "[] ARGS BODY")
            .replace("ARGS", "(SRegRef a, SRegRef b)")
            .replace("STRAIGHT", "BODY")
            .replace("BODY", body)
            for text in (self.definition, self.use)
        )
        return definition, use


_T = "template <class T>"
_COROUTINE = """Task @_co ARGS {
  for (unsigned n = 1 + ROLL(2); n--;) {
    SRegWord word;
    REQUEST(word, 5, 2);
    @(a, b);
    co_await Pause();
    hash += sreg_wait(word);
  }
}"""

LAMBDAS = (
    Position("auto @ = LAMBDA;", "@(a, b);"),
    Position("auto @ = [](auto a, auto b) BODY;", "@(a, b);"),
    Position(f"{_T} constexpr auto @ = LAMBDA;", "@<int>(a, b);"),
    Position(f"{_T} auto @ = [](T a, auto b) BODY;", "@<SRegRef>(a, b);"),
    Position("struct @ { static constexpr auto f = LAMBDA; };", "@::f(a, b);"),
    Position(
        f"{_T} struct @ {{ static constexpr auto f = LAMBDA; }};", "@<int>::f(a, b);"
    ),
    Position("using @ = decltype(LAMBDA);", "@()(a, b);"),
    Position("struct @ : decltype(LAMBDA) {};", "@()(a, b);"),
    Position("struct @ { decltype(LAMBDA) f; };", "@().f(a, b);"),
    Position("template <auto F = LAMBDA> void @ ARGS { F(a, b); }", "@(a, b);"),
    Position("template <auto F> void @ ARGS { F(a, b); }", "@<LAMBDA>(a, b);"),
    Position("auto @() { return LAMBDA; }", "@()(a, b);"),
    Position(f"{_T} auto @(T) {{ return LAMBDA; }}", "@(0)(a, b);"),
    Position("", "[f = LAMBDA] ARGS { f(a, b); }(a, b);"),
    Position("", "static auto f = LAMBDA; f(a, b);"),
    Position("", "decltype(LAMBDA) f; f(a, b);"),
    Position(
        "template <class... T> void @(T... r) { (LAMBDA(r, r), ...); }", "@(a, b);"
    ),
    Position(
        f"{_T} struct @ {{ T a, b; int done = (LAMBDA(a, b), 0); }};",
        "@<SRegRef>{a, b};",
    ),
    Position("struct @ { int n; @ ARGS : n((LAMBDA(a, b), 0)) {} };", "@ x(a, b);"),
    Position("Step @(Step f = LAMBDA) { return f; }", "@()(a, b);", True),
    Position(f"{_T} T @(T f = LAMBDA) {{ return f; }}", "@<Step>()(a, b);", True),
    Position("struct @ { Step f = LAMBDA; };", "@().f(a, b);", True),
)

FUNCTIONS = (
    Position(f"{_T} void @(T a, T b) BODY", "@(a, b);"),
    Position(f"{_T} void @(T, T); template <> void @ ARGS BODY", "@(a, b);"),
    Position(f"{_T} void @(T a, T b) BODY template void @ ARGS;", "@(a, b);"),
    Position(f"{_T} struct @ {{ void operator() ARGS BODY }};", "@<int>()(a, b);"),
    Position(
        f"{_T} struct @ {{ friend void @_f(@, T a, T b) BODY }};",
        "@_f(@<SRegRef>(), a, b);",
    ),
    Position("struct @ { @ ARGS BODY };", "@ x(a, b);"),
    Position(f"{_T} struct @ {{ T a, b; ~@() BODY }};", "@<SRegRef>{a, b};"),
    Position("", "struct Local { static void f ARGS BODY }; Local::f(a, b);"),
    Position(
        f"{_T} void @(T a, T b) {{ struct Local {{ Local ARGS BODY }} x(a, b); }}",
        "@(a, b);",
    ),
    Position(
        "struct @ { int n; @ ARGS : n(({ STRAIGHT; 0; })) {} };", "@ x(a, b);"
    ),
)

COROUTINES = tuple(
    Position(f"{head} BODY\n{_COROUTINE}", "finish(@_co(a, b));", True)
    for head in (
        "static void @ ARGS",
        "inline __attribute__((always_inline)) void @ ARGS",
        f"{_T} static void @(T a, T b)",
    )
)

ALL = LAMBDAS + FUNCTIONS + 3 * COROUTINES
