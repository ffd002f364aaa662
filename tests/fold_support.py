"""Folds a piece in three dimensions, along the lines that its cutter files have.

The front lies in the plane z = 0, with x to the right, y downwards and z away from the viewer.
"""

import itertools
import math

import numpy as np
import shapely
from shapely import LineString, Point, Polygon

RIGHT, DOWN, AWAY = np.eye(3)
# Where the right and the bottom of each panel's art must point, for someone who faces it.
UPRIGHT = {
    "front": (RIGHT, DOWN),
    "back": (-RIGHT, DOWN),
    "left": (-AWAY, DOWN),
    "right": (AWAY, DOWN),
    "top": (RIGHT, -AWAY),
    "bottom": (RIGHT, AWAY),
}


def facets(outline, folds, slits):
    """The flat parts into which the lines divide an outline."""
    assert Polygon(outline).is_valid
    lines = [shapely.affinity.scale(line, *[1 + 0.04 / line.length] * 2) for line in map(LineString, [*folds, *slits])]
    found = shapely.polygonize(
        shapely.get_parts(shapely.union_all([Polygon(outline).exterior, *lines], grid_size=0.001))
    )
    return [facet for facet in shapely.get_parts(found) if facet.area > 0.5]


def hinge(start, end, degrees):
    """A turn about a line of the paper, as a 4 x 4 matrix."""
    x, y = (np.array(end) - start) / math.dist(start, end)
    cross, angle = np.array([[0, 0, y], [0, 0, -x], [-y, x, 0]]), math.radians(degrees)
    matrix = np.eye(4)
    matrix[:3, :3] += math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross
    matrix[:3, 3] = (*start, 0) - matrix[:3, :3] @ (*start, 0)
    return matrix


class Folded:
    """`angle` gives the degrees by which to bend the fold between two panels; None stands for a flap."""

    def __init__(self, piece, angle=lambda *names: 90):
        net = self.net = piece.net
        self.facets = facets(piece.outline.points, net.folds, net.slits)
        self.names = {self.facet_at(each.matrix.apply(each.box.center)): name for name, each in net.panels.items()}
        assert len(self.names) == len(net.panels)
        assert len(self.facets) == len(net.folds) + 1, "the folds must join the facets as a tree"
        a, b, c, d, e, f = net.panels["front"].matrix
        to_front = np.linalg.inv([[a, c, 0, e], [b, d, 0, f], [0, 0, 1, 0], [0, 0, 0, 1]])
        self.moves = {next(facet for facet, name in self.names.items() if name == "front"): to_front}
        for _, fold in itertools.product(self.facets, net.folds):
            for start, end in (fold, fold[::-1]):
                middle, aside = (
                    np.add(start, end) / 2,
                    np.array([start[1] - end[1], end[0] - start[0]]) / math.dist(*fold),
                )
                fixed, moving = self.facet_at(middle - 0.1 * aside), self.facet_at(middle + 0.1 * aside)
                if fixed in self.moves and moving not in self.moves:
                    turn = hinge(start, end, angle(self.names.get(fixed), self.names.get(moving)))
                    self.moves[moving] = self.moves[fixed] @ turn
        assert len(self.moves) == len(self.facets)

    def facet_at(self, point):
        (facet,) = (facet for facet in self.facets if facet.contains(Point(point)))
        return facet

    def in_space(self, facet, points):
        return np.array([(self.moves[facet] @ (x, y, 0, 1))[:3] for x, y in points])

    def corners(self, name):
        """Clockwise from the top left of the panel's art."""
        panel, facet = self.net.panels[name], next(facet for facet, each in self.names.items() if each == name)
        return self.in_space(facet, map(panel.matrix.apply, panel.box.corners))

    def axes(self, name):
        origin, right, _, below = self.corners(name)
        return np.array([(end - origin) / np.linalg.norm(end - origin) for end in (right, below)])

    def span(self):
        return np.ptp(np.concatenate([self.corners(name) for name in self.net.panels]), axis=0)

    def open_edges(self):
        """The panels' edges that no other panel's edge meets at both ends."""
        edges = [
            (name, *pair)
            for name in self.net.panels
            for pair in itertools.pairwise(self.corners(name)[[0, 1, 2, 3, 0]])
        ]
        meets = lambda start, end: any(np.allclose([start, end], [b, a], atol=0.01) for _, a, b in edges)  # noqa: E731
        return sorted(name for name, start, end in edges if not meets(start, end))

    def flaps_behind(self):
        """Each panel's flaps, in its own coordinates. Every flap must lie flat against one panel, and within it."""
        found = {name: [] for name in self.net.panels}
        for facet in (facet for facet in self.facets if facet not in self.names):
            points, homes = self.in_space(facet, facet.exterior.coords), []
            for name, panel in self.net.panels.items():
                axes, offsets = self.axes(name), points - self.corners(name)[0]
                flat = Polygon(offsets @ axes.T)
                if np.allclose(offsets @ np.cross(*axes), 0, atol=0.02) and shapely.box(*panel.box).buffer(0.03).covers(
                    flat
                ):
                    homes.append(name)
                    found[name].append(flat)
            assert len(homes) == 1
        return found


def assert_upright(folded):
    for name in folded.net.panels:
        assert np.allclose(folded.axes(name), UPRIGHT[name], atol=1e-6), name


def layers_of(flaps):
    """How many of them lie on one another, at most."""
    groups = (group for count in range(1, len(flaps) + 1) for group in itertools.combinations(flaps, count))
    return max((len(group) for group in groups if shapely.intersection_all(group).area > 0.05), default=0)
