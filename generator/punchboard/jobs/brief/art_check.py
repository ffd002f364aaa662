"""How well a theme's art folder answers the brief."""

from pathlib import Path

from punchboard.art.picture_names import PictureRef
from punchboard.art.picture_search import ArtFolders
from punchboard.base.problems import Location, shown_path
from punchboard.base.wording import counted, listed
from punchboard.deck.draw import Deck
from punchboard.impose.layout import Layout
from punchboard.jobs.brief.survey import Need, Survey
from punchboard.kit.look import AnyLook, Style
from punchboard.load.names import nearest_name
from punchboard.load.nodes import location_of
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.template.card_sizes import shop_bleed

_MISFIT = 0.02  # how far a picture's proportions may be from the brief's
_LOOSE_MISFIT = {"cover": 0.25, "burst": 1}  # their shape varies with the paper, or with the pieces' variant
_SHARP_DPI = 200
_MOST_STRAYS = 10


def check_art(deck: Deck, style: Style, layout: Layout) -> None:
    """Report the pictures that the folder lacks, those too small or of the wrong shape, and files that fit nothing."""
    look, problems = deck.look, deck.look.run.problems
    survey, art = Survey(deck.game, look.run, style, layout), ArtFolders(look.theme.art, look.run)
    missing, taken = [], dict[Path, Need]()
    for need in survey.needs:
        if picture := art.find(need.name):
            _check_file(picture, need, look)
            if (first := taken.setdefault(picture.file, need)) is not need:
                message = f'this file is used for both "{first.name}" and "{need.name}"'
                problems.warn(message, Location(picture.file), "if those are different pictures, rename one")
        else:
            missing.append(need.file)
    if missing:
        message = f"the art folder has {len(survey.needs) - len(missing):,} of {counted(len(survey.needs), 'picture')}"
        problems.note(f"{message}, and lacks {listed(missing)}", location_of(look.theme.art[0]))
    known = [need.name for need in survey.marked.values()]
    known += (f"{key}-{variant}" for key in look.theme.whole_pieces for variant in deck.game.type.variants)
    used = {picture.file for name in known if (picture := art.find(name))}
    strays = [file for file in art.files if file not in used and file.absolute() not in survey.opened]
    names = {name: need.name for need in survey.needs for name in (need.name, need.name.rpartition("/")[2])}
    names |= {need.keys[1]: need.name for need in survey.needs if need.keys[:1] == ("icons",)}
    names |= {motif.name: key for key, motif in look.theme.motifs.items() if key in names}
    for file in strays[:_MOST_STRAYS]:
        nearest = nearest_name(file.stem, names)
        hint = f'did you mean "{names[nearest]}{file.suffix}"?' if nearest else "punchboard brief lists the names"
        problems.warn("this file matches no picture in the brief, so it is not used", Location(file), hint)
    if rest := strays[_MOST_STRAYS:]:
        problems.warn(f"{counted(len(rest), 'more file')} match no picture: {listed([*map(shown_path, rest)], 3)}")


def _check_file(picture: PictureRef, need: Need, look: AnyLook) -> None:
    (wide, high), where = need.pixels, Location(picture.file)
    shape, pixels = look.pictures.extent(picture, Box(0, 0, 1, 1)), look.pictures.pixel_size(picture)
    size, hint = f"{pixels[0]} x {pixels[1]} pixels" if pixels else "this", f"the brief asks for {wide} x {high}"
    if shop_bleed(pixels, need.main.piece.outline.box):  # a print shop's full size is trimmed to fit
        return
    if abs(shape.width * high / (shape.height * wide) - 1) > _LOOSE_MISFIT.get(need.name, _MISFIT):
        look.run.problems.warn(f"{size} is the wrong shape, so it is cropped or leaves a gap", where, hint)
    if any(f'"{shown_path(picture.file)}"' in problem.message for problem in look.run.problems):
        return  # drawing has already said that it is blurred
    if pixels and (dpi := int(pixels[0] / need.main.width * MM_PER_INCH)) < _SHARP_DPI:
        look.run.problems.warn(f"{size} is too small to print sharply, at {dpi} dpi", where, hint)
