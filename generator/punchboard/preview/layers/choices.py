"""What the editor's pickers offer: colours, fonts and pictures, with a sample of each."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from punchboard.art.fonts.catalog import catalog
from punchboard.art.fonts.installed import installed_fonts
from punchboard.art.picture_names import PictureRef, bundled_picture, has_picture_suffix, shelf
from punchboard.art.text import TextStyle
from punchboard.base.problems import InputError
from punchboard.base.resources import is_built_in
from punchboard.deck.draw import Deck
from punchboard.jobs.icons import find_icons
from punchboard.kit.look import AnyLook
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text
from punchboard.scene.color import BLACK, SHADES
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, group
from punchboard.scene.piece import Page
from punchboard.template.theme_values import find_color, find_typeface
from punchboard.write.svg import svg_bytes

_MOST_PICTURES = 60
_FONT_SAMPLE, _PICTURE_SAMPLE = Box(0, 0, 60, 7), Box(0, 0, 10, 10)


def colors_of(look: AnyLook, cells: Mapping[str, str]) -> list[list[tuple[str, str]]]:
    """Each colour that has a name here, and its shades, as pairs of a name and a CSS colour."""
    names = {f"{{{key}}}": cell for key, cell in cells.items() if not cell.isdecimal()}
    names["{theme.back.color}"] = look.theme.back.color.hex
    colors = []
    for name, value in (names | {name: name for name in (*look.theme.colors, *look.theme.motifs)}).items():
        with suppress(InputError):  # a field whose cell is no colour
            color = find_color(Text(value), look)
            colors.append([(name, color.hex), *((f"{name}-{shade}", getattr(color, shade).hex) for shade in SHADES)])
    return colors


def fonts_of(deck: Deck) -> dict[str, list[str]]:
    installed = [name for name in installed_fonts().families if name not in catalog().families]
    return {"roles": list(deck.look.typefaces), "bundled": list(catalog().families), "installed": installed}


def _font_sample(name: str, deck: Deck) -> bytes | None:
    if not any(name in names for names in fonts_of(deck).values()):
        return None
    art, look = group(), deck.look
    with suppress(InputError):  # a font of symbols has no letters to show
        style = TextStyle(find_typeface(Text(name), look), 13, BLACK, "left")
        art = look.paragraph("Quick Wizard 123", style).fitted(_FONT_SAMPLE, "middle", wrap=False)
    return svg_bytes(Page(_FONT_SAMPLE, art))


def pictures_like(query: Mapping[str, str], deck: Deck) -> list[str]:
    """The names of the pictures that match a search. The game's and the theme's own come first."""
    words = query.get("words", "")[:100]
    own = [name for name in _own_pictures(deck) if plain_name(words) in plain_name(name)]
    found = (icon.name for icon in (find_icons(words) if words.strip() else ()) if icon.source in ("icons", "emoji"))
    return list(islice(dict.fromkeys((*own, *(found if words.strip() else shelf("icons")))), _MOST_PICTURES))


def _picture_sample(name: str, deck: Deck) -> bytes | None:
    file = bundled_picture(name.strip(":"), "textures" if name.startswith(":") else "icons")
    art: Group = group()
    if not (picture := _own_pictures(deck).get(name) or (file and PictureRef(file))):
        return None
    with suppress(InputError):
        art = deck.look.pictures.icon(picture, _PICTURE_SAMPLE)
    return svg_bytes(Page(_PICTURE_SAMPLE, art))


SAMPLES = {"font.svg": _font_sample, "picture.svg": _picture_sample}


def _own_pictures(deck: Deck) -> dict[str, PictureRef]:
    folder = deck.game.file.parent

    def files() -> Iterator[tuple[str, PictureRef]]:
        for file in () if is_built_in(deck.game.file) else sorted((*folder.glob("*"), *folder.glob("[!.]*/*"))):
            if has_picture_suffix(file.name) and file.parent.name != "output" and deck.look.run.may_read(file):
                yield file.relative_to(folder).as_posix(), PictureRef(file)

    return deck.look.once(_own_pictures, lambda: {**deck.look.theme.icons, **dict(files())})
