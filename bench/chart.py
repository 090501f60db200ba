"""An SVG chart of each allocator's cost, as bars to either side of Greedy's."""

from collections.abc import Iterator, Mapping
from xml.sax.saxutils import escape

from bench.allocators import COLORING
from bench.report import HELD_OUT_MEAN, MEAN

# For each allocator, its geometric means over Greedy's.
Panel = Mapping[str, Mapping[str, float]]

_TITLE = "Executed instructions plus memory accesses, against Greedy (less is better)"
_LEGEND = (
    "Geometric means. Solid: the benchmark programs. Pale: programs held out of "
    "tuning. A pointed bar runs off the scale."
)
_LABELS, _PANEL, _TOP, _ROW, _BAR = 100, 250, 84, 36, 13
_ZERO = 90  # where Greedy stands within a panel
_PIXELS_PER_PERCENT, _LEAST, _MOST = 5, -8, 18


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'


def _bar(zero: int, top: int, ratio: float, paint: str) -> Iterator[str]:
    percent = (ratio - 1) * 100
    shown = min(max(percent, _LEAST), _MOST)
    side = 1 if percent > 0 else -1
    end = zero + shown * _PIXELS_PER_PERCENT
    tip = end if shown == percent else end + 7 * side
    yield (
        f'<path d="M{zero} {top}H{end:.1f}L{tip:.1f} {top + _BAR / 2}'
        f'L{end:.1f} {top + _BAR}H{zero}Z" {paint}/>'
    )
    style = f'font-size="11" text-anchor="{"start" if side > 0 else "end"}"'
    yield _text(tip + 4 * side, top + _BAR - 2, f"{percent:+.1f}%", style)


def _panel(zero: int, bottom: int, title: str, panel: Panel) -> Iterator[str]:
    yield _text(zero, _TOP - 16, title, 'text-anchor="middle" font-weight="bold"')
    for row, (name, means) in enumerate(panel.items()):
        colour = "#0b6bcb" if name == COLORING.name else "#6b7280"
        for slot, (label, opacity) in enumerate([(MEAN, 1), (HELD_OUT_MEAN, 0.4)]):
            if label in means:
                top = _TOP + row * _ROW + slot * (_BAR + 1)
                paint = f'fill="{colour}" opacity="{opacity}"'
                yield from _bar(zero, top, means[label], paint)
    yield f'<path d="M{zero} {_TOP - 8}V{bottom}" stroke="#111827"/>'


def draw(panels: Mapping[str, Panel]) -> str:
    """One panel for each target. All hold the same allocators."""
    names = list(next(iter(panels.values()), {}))
    width, bottom = _LABELS + _PANEL * max(3, len(panels)), _TOP + _ROW * len(names)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" '
        f'height="{bottom + 36}" font-family="sans-serif" font-size="13" '
        'fill="#111827">',
        f"<title>{_TITLE}</title>",
        '<rect width="100%" height="100%" fill="white"/>',
        _text(16, 30, _TITLE, 'font-size="16" font-weight="bold"'),
        _text(16, bottom + 24, _LEGEND, 'font-size="11"'),
    ]
    for row, name in enumerate(names):
        lines.append(_text(16, _TOP + row * _ROW + _BAR + 4, name))
    for column, (title, panel) in enumerate(panels.items()):
        lines += _panel(_LABELS + column * _PANEL + _ZERO, bottom, title, panel)
    return "\n".join([*lines, "</svg>", ""])
