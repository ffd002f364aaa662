"""PDFium draws every line at least a pixel wide, so a finer one is made fainter to weigh the same."""

from dataclasses import replace

from punchboard.scene.items import Group, Item, Shape

_HAIRLINE = 0.08  # mm, a pixel at 300 dpi; a wider line stays solid, so that it shows in a thumbnail


def with_faint_hairlines(scene: Group, pixel: float) -> Group:
    """`pixel` is in mm. A group with no hairline stays the same object."""
    finest = min(pixel, _HAIRLINE)
    done: dict[tuple[int, float], Group] = {}

    def visit(item: Item, scale: float) -> Item:
        if isinstance(item, Group):
            return visit_group(item, scale)
        if isinstance(item, Shape) and (stroke := item.stroke) and stroke.width * scale < finest:
            return item._replace(stroke=stroke._replace(color=stroke.color.faded(stroke.width * scale / pixel)))
        return item

    def visit_group(group: Group, scale: float) -> Group:
        if (key := (id(group), scale)) not in done:
            inner = scale * group.transform.scale
            items = tuple([visit(item, inner) for item in group.items])
            is_same = all(new is old for new, old in zip(items, group.items, strict=True))
            done[key] = group if is_same else replace(group, items=items)
        return done[key]

    return visit_group(scene, 1)
