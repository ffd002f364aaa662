"""The `row` layer: a stack that runs sideways."""

import math
from collections.abc import Sequence

from punchboard.art.text import SHARE_BEFORE
from punchboard.base.problems import InputError
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Boxed
from punchboard.template.layers.flow import LEAST_FILLER, Flow, FlowLayer, Member
from punchboard.template.placeholders import Scope
from punchboard.template.values import Align, read

_SLACK = 0.01  # mm, so that rounding never wraps a text that was measured on one line


class RowLayer(FlowLayer):
    align: Align | None = None

    def contents(self, box: Box, scope: Scope, canvas: Canvas) -> Flow:
        return _Row(self, box, scope, canvas)


class _Row(Flow):
    layer: RowLayer

    def size(self, width: float, share: float) -> tuple[float, float]:
        sizes = self._sizes(width - 2 * self.padding, share)
        return self._width(sizes) + 2 * self.padding, max(height for _, height in sizes) + 2 * self.padding

    def arranged(self, box: Box, share: float, canvas: Canvas) -> Item:
        for tried in self.shares(share):
            sizes = self._sizes(box.width, tried)
            spare, tallest = box.width - self._width(sizes), max(height for _, height in sizes)
            if spare >= -1e-6 and all(
                high <= box.height + 1e-6 for (_, high), each in zip(sizes, self.members, strict=True) if each.flowing
            ):
                break
        else:
            needs = f"{self._width(sizes):.1f} x {tallest:.1f} mm"
            message = f"the row is full: it needs {needs}, and has {box.width:.4g} x {box.height:.4g}"
            raise InputError(message, self.where, "shorten it, or give the row more room", "text-does-not-fit")
        fillers = sum(map(_is_filler, self.members))
        tallest = box.height if fillers else tallest
        down = SHARE_BEFORE[read(self.layer.valign, self.scope, "middle")]
        left = x = box.x + (0 if fillers else spare * SHARE_BEFORE[read(self.layer.align, self.scope, "left")])
        items = []
        for member, (width, height) in zip(self.members, sizes, strict=True):
            width, height = (width + spare / fillers, box.height) if _is_filler(member) else (width, height)
            (shift, drop), y = _offset(member), box.y + (box.height - height) * down
            if member.flowing or _lacks_size(member):
                items.append(member.drawn(Box(0, 0, shift + width, drop + height), x, y, tried, self.scope, canvas))
            else:
                corner = x + shift - member.box.x, y + drop - member.box.y
                items.append(member.drawn(self.inside.box, *corner, tried, self.scope, canvas))
            x += shift + width + self.gap
        content = Box(left, box.y + (box.height - tallest) * down, x - self.gap - left, tallest)
        return self.on_panel(content, items, canvas)

    def _sizes(self, width: float, share: float) -> list[tuple[float, float]]:
        """Return each layer's size. If the texts do not fit on one line each, the longest ones wrap."""
        sizes = [self._own_size(each, share) for each in self.members]
        texts = sorted((n for n, each in enumerate(self.members) if each.flowing), key=lambda n: sizes[n][0])
        left = width - self._width(sizes) + sum(sizes[n][0] for n in texts)
        for place, n in enumerate(texts):
            flowing, fair = self.members[n].flowing, left / (len(texts) - place) - _SLACK
            wide, high = flowing.size(fair, share) if flowing and sizes[n][0] > fair > 0 else sizes[n]
            sizes[n], left = (wide + _SLACK, high), left - wide - _SLACK
        return sizes

    def _own_size(self, member: Member, share: float) -> tuple[float, float]:
        if member.flowing:
            return member.flowing.size(math.inf, share)
        if not _lacks_size(member):
            return member.box.width, member.box.height
        side = self.inside.box.height if member.layer.is_square and self.layer.size else LEAST_FILLER
        return side, side

    def _width(self, sizes: Sequence[tuple[float, float]]) -> float:
        shifts = sum(_offset(each)[0] for each in self.members)
        return sum(width for width, _ in sizes) + shifts + self.gap * (len(sizes) - 1)


def _is_filler(member: Member) -> bool:
    return _lacks_size(member) and not member.layer.is_square


def _lacks_size(member: Member) -> bool:
    return isinstance(member.layer, Boxed) and not (member.is_sized or member.flowing or member.layer.has_own_size)


def _offset(member: Member) -> tuple[float, float]:
    """How far `at` moves a layer from its place in the row."""
    return (member.box.x, member.box.y) if member.is_moved else (0, 0)
