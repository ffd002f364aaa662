"""A digest follows what is printed, since a change in one makes users reprint."""

from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import Box, translation
from punchboard.scene.items import Gradient, Group, Icon, Shape, Stroke, group
from punchboard.scene.path import rect

PATH = rect(Box(0, 0, 10, 20))
FILLED, LINED = Shape(PATH, BLACK), Shape(PATH, Gradient((BLACK, WHITE), (0, 0), (1, 1)), Stroke(BLACK, 1))


def digest(item):
    return Fingerprints().of_item(item)


def test_a_digest_is_the_same_in_every_release_of_its_scheme():
    assert (
        digest(group(FILLED, group(LINED, transform=translation(1, 2), clip=PATH, opacity=0.5))) == "063ad1da6aa58db6"
    )


def test_plain_groups_and_the_spelling_of_numbers_do_not_count():
    regrouped = group(Icon((group(FILLED),), shared=True), Group((), opacity=0.5), group(group(LINED)))
    assert digest(regrouped) == digest(group(FILLED, LINED))
    assert digest(Shape(rect(Box(-0.0, 0.0, 10.0 + 1e-12, 20.0)), Color(0.0, 0.0, 0.0))) == digest(FILLED)


def test_all_that_prints_counts():
    stroke, blend = LINED.stroke, LINED.fill
    strokes = {"color": WHITE, "width": 2, "cap": "butt", "join": "miter", "dash": (1, 1), "miter_limit": 4}
    blends = {"colors": (WHITE, BLACK), "start": (1, 0), "end": (2, 2), "radial": True}
    shapes = {"path": rect(Box(0, 0, 10, 20.01)), "fill": BLACK.faded(0.5), "stroke": None, "even_odd": True}
    assert [tuple(each) for each in (strokes, blends, shapes)] == [Stroke._fields, Gradient._fields, Shape._fields]
    items = [LINED, group(FILLED, LINED), group(LINED, FILLED)]
    items += [LINED._replace(stroke=stroke._replace(**{key: value})) for key, value in strokes.items()]
    items += [LINED._replace(fill=blend._replace(**{key: value})) for key, value in blends.items()]
    items += [LINED._replace(**{key: value}) for key, value in shapes.items()]
    items += [group(LINED, **each) for each in ({"clip": PATH}, {"opacity": 0.5}, {"transform": translation(0, 1)})]
    assert len(set(map(digest, items))) == len(items)
