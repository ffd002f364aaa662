import pytest
from PIL import Image as Pillow

from preflight_support import CARD, card, plate, text
from punchboard.art.cutouts import Cutout
from punchboard.art.photos import Photo
from punchboard.preflight.contrast import contrast_warnings
from punchboard.preflight.findings import MOST_WARNINGS
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, rotation, scaling
from punchboard.scene.items import Gradient, Image, Shape, Stroke, group
from punchboard.scene.path import circle, rect


def messages(*items):
    return [warning.message for warning in contrast_warnings([card(*items)])]


def test_the_line_falls_between_the_greys_that_wcag_passes_and_fails():
    assert messages(text(color="#767676")) == []
    assert messages(text(color="#777777")) == [
        'card "one": the text "Hello" has a contrast of 4.4, under 4.5 (#777777 on #ffffff)'
    ]


@pytest.mark.parametrize(
    ("pt", "bold", "scale", "warned"),
    [(18, False, 1, 0), (17, False, 1, 1), (14, True, 1, 0), (13, True, 1, 1), (18, False, 0.9, 1)],
)
def test_large_text_needs_less_at_its_printed_size(pt, bold, scale, warned):
    assert len(messages(group(text(pt=pt, bold=bold, color="#888888"), transform=scaling(scale)))) == warned


def test_the_topmost_layer_under_the_text_counts():
    assert messages(plate("#000000"), plate("#ffffff", Box(8, 15, 20, 8)), text()) == []
    assert "#000000 on #202020" in messages(plate("#ffffff"), plate("#202020", Box(8, 15, 20, 8)), text())[0]


def test_what_is_painted_later_is_not_under_it():
    assert messages(text(), plate("#000000", Box(12, 0, 3, 40))) == []


def test_a_clipped_layer_counts_only_where_it_shows():
    assert messages(group(plate("#000000"), clip=rect(Box(0, 0, 60, 10))), text()) == []
    assert messages(group(plate("#000000"), clip=rect(Box(0, 0, 14, 40))), text()) != []


def test_only_what_is_under_the_letters_counts():
    disc = Shape(circle((11.8, 17.7), 2.8), WHITE)
    assert messages(plate("#000000"), disc, text("0", pt=20)) == []


def test_a_halo_rescues_text_and_a_shadow_is_not_judged():
    halo = Shape(text().path(), stroke=Stroke(WHITE, 0.8))
    assert messages(plate("#000000"), halo, text()) == []
    assert messages(plate("#333333"), text(at=(10.2, 20.2)), text(color="#ffffff")) == []


def test_a_gradient_is_judged_where_the_text_is(tmp_path):
    sky = Shape(rect(CARD), Gradient((BLACK, WHITE), (0, 0), (60, 0)))
    assert messages(sky, text(at=(45, 20))) == []
    assert len(messages(sky, text(at=(4, 20)))) == 1


def test_a_photo_is_judged_where_the_text_is(tmp_path):
    picture = Pillow.new("RGB", (60, 40), "white")
    picture.paste("navy", (0, 0, 30, 40))
    picture.save(tmp_path / "a.png")
    photo = Image(Cutout(Photo.open(tmp_path / "a.png", None), (60, 40), (0, 0, 60, 40)), CARD)
    assert messages(photo, text(at=(40, 20))) == []
    assert "on #000080" in messages(photo, text())[0]


def test_shared_and_turned_art_is_seen():
    turned = group(group(plate("#000000", Box(0, 0, 30, 40)), shared=True), transform=rotation(180, CARD.center))
    assert messages(turned, text()) == []
    assert len(messages(turned, text(at=(40, 20)))) == 1


def test_see_through_text_is_judged_as_it_prints():
    assert "contrast of 3.9" in messages(group(text(), opacity=0.5))[0]
    assert "contrast of 1.8" in messages(text(color="#00000040"))[0]
    assert messages(plate("#000000"), group(plate("#ffffff"), text(), opacity=0.5)) == []


def test_the_cure_works():
    (warning,) = contrast_warnings([card(plate("#f0c040"), text(color="#d04040"))])
    cure = warning.hint.split('"')[1]
    assert Color.from_hex(cure).contrast(Color.from_hex("#f0c040")) >= 4.5
    assert warning.hint.endswith("lighter")


def test_the_cure_never_asks_for_a_ground_darker_than_black():
    (warning,) = contrast_warnings([card(plate("#3c3c3c"), text(color="#444444"))])
    assert warning.hint.endswith("lighter")


def test_one_cause_is_one_warning():
    (warning,) = contrast_warnings([card(text(f"No {n}", color="#cccccc"), name=f"c{n}") for n in range(300)])
    assert warning.message.endswith('likewise on "c1", "c2", "c3" and 296 more')


def test_many_causes_are_cut_short_and_counted():
    warnings = contrast_warnings([card(text(color=f"#cccc{n:02x}"), name=f"c{n}") for n in range(100)])
    assert len(warnings) == MOST_WARNINGS + 1
    assert warnings[-1].message.startswith(f"{100 - MOST_WARNINGS} more")
