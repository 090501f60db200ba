"""Mistakes to put into the reference core, to show that the tests find them.

Each replaces one expression. All go into one copy of the source, in which the plusarg
+fault=NUMBER chooses one, so that Verilator has to build it only once.
"""

from dataclasses import dataclass
from pathlib import Path

from utils.harness.process import HarnessError


@dataclass(frozen=True)
class Fault:
    name: str
    place: str  # text that the core has once, with the expression between backquotes
    wrong: str


FAULTS = [
    # Forwarding and interlocks.
    Fault("first-not-forwarded", "forward(`execute_op.first`,", "5'd0"),
    Fault("second-not-forwarded", "forward(`execute_op.second`,", "5'd0"),
    Fault("third-not-forwarded", "forward(`execute_op.third`,", "5'd0"),
    Fault("fourth-not-forwarded", "forward(`execute_op.fourth`,", "5'd0"),
    Fault("r0-forwarded", "forward = `number != 0` &&", "1'b1"),
    Fault("bubble-forwarded", "forwarded_register = `commit_valid` ?", "1'b1"),
    Fault("no-write-through", "= `writes` && source == destination", "1'b0"),
    Fault("r0-written", "wire writes = `destination != 0`", "1'b1"),
    Fault("no-load-interlock", "`execute_op.kind > JALR`", "execute_op.kind > LOAD"),
    Fault("no-interlock-on-second", "`number == decode_op.second`", "1'b0"),
    Fault("no-interlock-on-fourth", "`number == decode_op.fourth`", "1'b0"),
    Fault(
        "no-interlock-on-rdcycle",
        "`decode_reads(execute_op.second_destination)`",
        "1'b0",
    ),
    Fault("stall-drops-word", "fetch_address = `decode_waits` ?", "must_interlock"),
    Fault(
        "stale-load-data",
        "has_data <= `read_ahead` || read",
        "read_ahead || has_data && !run",
    ),
    # Signs and widths.
    Fault("immediate-not-extended", "{16{`word[15]`}}", "1'b0"),
    Fault("jump-not-extended", "{4{`word[25]`}}", "1'b0"),
    Fault("mask-extended", "{a, b, `~unsigned_field`}", "~signed_field"),
    Fault("byte-sign-misplaced", "? `shifted[7]` :", "shifted[15]"),
    Fault("halfword-not-extended", ": `shifted[15]`)", "1'b0"),
    Fault("unsigned-load-extended", "is_negative = `sign_extends` &&", "bytes != 4"),
    Fault("sra-is-logical", "`$signed(left) >>> distance`", "left >> distance"),
    Fault("slt-is-unsigned", "`$signed(left) < $signed(right)`", "left < right"),
    Fault("mulh-half-signed", "`is_signed && right[31]`", "1'b0"),
    Fault(
        "remainder-sign",
        "negate_if(`dividend_is_negative`, remainder)",
        "divisor_is_negative",
    ),
    Fault("division-ends-early", "`step == 17`", "step == 16"),
    Fault(
        "store-in-wrong-lane",
        "stored << {`write_address[1:0]`,",
        "{write_address[1], 1'b0}",
    ),
    # Flushes and traps.
    Fault("jump-keeps-next", "&& `!jumps`;", "1'b1"),
    Fault("jump-during-stall", "advances = execute_valid && `!stall`", "1'b1"),
    Fault(
        "trap-keeps-execute", "if (reset || `flush`) begin\n      execute_valid", "1'b0"
    ),
    Fault(
        "trap-keeps-commit", "if (reset || `flush`) begin\n      commit_valid", "1'b0"
    ),
    Fault("rett-does-not-flush", "traps || `completes && op.kind == RETT`", "1'b0"),
    Fault(
        "trap-writes-register", "`completes` || rdcycle_starts", "runs && is_done"
    ),
    Fault("misaligned-store-lands", "&& `!store_is_misaligned` &&", "1'b1"),
    Fault("epc-is-next", "epc <= `trap_pc`", "trap_pc + 32'd4"),
    Fault("rett-enables", "ie <= `was_enabled`", "1'b1"),
    Fault(
        "limit-off-by-one", "`pointer < splimit`", "pointer <= splimit && splimit != 0"
    ),
    Fault("unused-field-ignored", "is_legal = `d == 0`", "1'b1"),
    Fault(
        "device-read-ahead",
        "`computed[31:28] < DEVICE_WINDOW`",
        "computed[31:28] < SREG_WINDOW",
    ),
    # Interrupts.
    Fault("interrupt-ignores-ie", "takes_interrupts = `ie` &&", "(ie || !is_handling)"),
    Fault("interrupt-never-taken", "is_interrupted = `irq` &&", "1'b0"),
    Fault(
        "interrupt-after-device-read", "wire is_halfway = `access_is_halfway`", "1'b0"
    ),
    Fault("interrupt-inside-slot-update", "|| `slot_is_halfway` ||", "1'b0"),
    Fault("wfi-does-not-sleep", "`completes && op.kind == WFI`", "1'b0"),
    Fault("wait-does-not-yield", "awaits_reply && `yields`", "1'b0"),
    # SRegs and the engine.
    Fault(
        "reply-lost",
        "else if (`is_active && is_register`)",
        "is_active && is_register && !is_delivering",
    ),
    Fault(
        "reply-lost-in-memory", "write = `uses_bus` &&", "uses_bus && !is_delivering"
    ),
    Fault("reply-replaces-sum", "`value + reply_value`", "reply_value"),
    Fault("request-not-counted", "new_pending = `pending + 1`", "32'd1"),
    Fault("wait-does-not-clear", "if (`kind == SWAIT` ||", "1'b0"),
    Fault("clear-does-not-drain", "|| `op.kind == SCLEAR`) &&", "1'b0"),
    Fault("queue-overruns", "is_full = `is_used[tail]`", "1'b0"),
    Fault("engine-ignores-bus", "if (write && `may_write`)", "1'b1"),
    Fault("engine-copies-too-much", "`bytes_left >= 4`", "bytes_left >= 3"),
]

_SWITCH = """
package faults;
  int chosen;
endpackage
"""


def write_faulty_copy(sources: list[Path], folder: Path) -> None:
    """Fault number 1 is the first of FAULTS, and number 0 is none."""
    texts = {source.name: source.read_text() for source in sources}
    edits = []
    for number, fault in enumerate(FAULTS, 1):
        before, right, after = fault.place.split("`")
        place = before + right + after
        if sum(text.count(place) for text in texts.values()) != 1:
            raise HarnessError(f"the core should have '{place}' exactly once")
        name = next(name for name, text in texts.items() if place in text)
        # The braces keep each side's signedness from reaching the other.
        choice = f"(faults::chosen == {number} ? {{{fault.wrong}}} : {{{right}}})"
        edits.append((texts[name].index(place) + len(before), name, right, choice))
    for start, name, right, choice in sorted(edits, reverse=True):
        head, tail = texts[name][:start], texts[name][start:]
        texts[name] = head + tail.replace(right, choice, 1)

    texts["r0_defs.svh"] = texts["r0_defs.svh"].replace("`endif", _SWITCH + "`endif")
    choose = 'initial void\'($value$plusargs("fault=%d", faults::chosen));\nendmodule'
    texts["r0_core.sv"] = texts["r0_core.sv"].replace("endmodule", choose)
    for name, text in texts.items():
        (folder / name).write_text(text)
