"""The artist's brief: a PDF that lists every picture, a guide to paint each over, and the same list as JSON."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import COMPONENTS
from punchboard.base.wording import counted, listed
from punchboard.deck.game import Game
from punchboard.impose.layout import Layout
from punchboard.jobs.brief.guide import Guide, guide_of
from punchboard.jobs.brief.survey import Need, Survey
from punchboard.jobs.rules import page_paper
from punchboard.kit.kind import Face
from punchboard.kit.look import Style
from punchboard.load.placeholders import filled
from punchboard.load.run import Run
from punchboard.rulebook.blocks import Block, beside, picture, stack, text, together
from punchboard.rulebook.figures import Figure, cut_out
from punchboard.rulebook.pages import FlowingBook, pages_of
from punchboard.rulebook.setter import SMALL_PT, Setter
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import MM_PER_INCH, fitting, scaling
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems, looks_like_file
from punchboard.write.pdf import pdf_bytes
from punchboard.write.png import Raster, opaque_png

_FIGURE_HEIGHT = 27  # mm
_MOST_PICTURES = 900  # five fit on a page
_MOUNT = Color(0.68, 0.72, 0.77)  # both white signs and dark ones show on it
_RING = Stroke(WHITE, 1.8), Stroke(Color.from_hex("#e4007c"), 0.9)


def write_brief(game: Game, run: Run, style: Style, layout: Layout, output: Path) -> list[Path]:
    if looks_like_file(output):
        raise InputError("a brief is several files", hint="give -o a folder")
    survey = Survey(game, run, style, layout)
    needs = survey.needs
    if not 0 < len(needs) <= _MOST_PICTURES:
        raise InputError(f"{game.title} has {counted(len(needs), 'picture')}, and a brief lists 1 to {_MOST_PICTURES}")
    for need in needs:
        if len(twins := [*need.namesakes.values()]) > 1:
            files = [shown_path(each.file) for each in twins]
            message = f'{listed(files)} would each be "{need.file}" in the brief, and get one picture'
            raise InputError(message, twins[1].named_at, "give them names that differ by more than a suffix or a dash")
    today = Survey(game, run, style, layout, as_it_is=True)
    guides = [guide_of(need) for need in needs]
    files = [f"guides/{stem}.png" for stem in distinct_stems([need.name.replace("/", "-") for need in needs])]
    entries = [
        {"file": need.file, "pixels": need.pixels, "bleed_mm": guide.bleed, "clear_background": guide.is_clear}
        | {"guide": file, "used_on": need.used_on}
        for need, guide, file in zip(needs, guides, files, strict=True)
    ]
    with Delivery(run, output) as delivery:
        delivery.add(output / "brief.pdf", _pdf(survey, today, guides, layout))
        delivery.add(output / "brief.json", json.dumps(entries, indent=2, ensure_ascii=False).encode())
        for need, guide, file in run.track(zip(needs, guides, files, strict=True), len(needs), "Drawing guides"):
            raster = Raster.of(Page(guide.box, guide.art), need.pixels[0] / guide.box.width * MM_PER_INCH)
            delivery.add(output / file, opaque_png(replace(raster, size=need.pixels)))
    return delivery.files


def _pdf(survey: Survey, today: Survey, guides: Sequence[Guide], layout: Layout) -> bytes:
    game, look = today.deck.game, today.deck.look
    setter, words = Setter(look, {}), look.run.read_document(COMPONENTS / "brief.yaml")
    about = words["about"] | words.get(game.type.name, {})
    nouns = {key.removeprefix("noun-"): word for key, word in look.theme.words.items()}
    as_today = {(piece.kind, piece.id): piece for piece in today.places}
    blocks = [
        setter.ruled(setter.paragraph(f"{look.title}: the pictures", 22, setter.accent, "display", markup=False), None),
        *(setter.line(filled(line, {"count": len(guides)})) for line in words["opening"]),
    ]
    for need, guide in zip(survey.needs, guides, strict=True):
        kind = ".".join((need.keys[0], need.keys[-1])) if need.keys else ""
        kind = "whole-piece" if need.keys[1:] and need.keys[1] in look.theme.whole_pieces else kind
        purpose = (kind != "motifs.picture" and need.keys and about.get(need.name)) or about.get(kind, "{name}")
        purpose = filled(purpose, nouns | _subject(need, today))
        piece = as_today.get((need.main.piece.kind, need.main.piece.id), need.main.piece)
        blocks.append(together(_entry(need, guide, purpose, piece, setter)))
    pages = pages_of(FlowingBook(setter, lambda room: stack(*blocks, gap=3)(room.width)), page_paper(layout.paper))
    return pdf_bytes(pages, f"{look.title}: the pictures", look.credit(page.scene for page in pages))


def _subject(need: Need, today: Survey) -> dict[str, str]:
    """What players call the motif that a picture is of, or the one piece that it is on."""
    game, look = today.deck.game, today.deck.look
    if need.keys[:1] == ("back",):
        return {"color": look.theme.back.color.hex}
    if need.keys[:1] == ("motifs",):
        motif = look.theme.motifs[need.keys[1]]
        return {"name": motif.name, "color": motif.color.hex}
    only = next((each for each in game.components if [each.id] == need.used_on), None)
    printed_name = only and game.kinds[only.kind].printed_name
    name = printed_name(only, look) if printed_name else ""
    return {"name": f"For {name}." if name and not need.keys else name}


def _entry(need: Need, guide: Guide, purpose: str, today: Piece, setter: Setter) -> Block:
    def line(words: str) -> Block:
        return text(setter.paragraph(words, SMALL_PT, markup=False))

    def shown(figure: Figure, caption: str) -> Block:
        return stack(picture(figure, _FIGURE_HEIGHT, exact=True), setter.line(caption, 8, align="center"), gap=1)

    def framed(art: Group) -> Figure:
        edge = Shape(rect(box), stroke=Stroke(setter.ink, max(box.width, box.height) / 150))
        return Figure(box, group(group(art, clip=rect(box)), edge))

    box, side, used_on = guide.box, need.main.side, need.used_on
    ground = "Clear background" if guide.is_clear else "Fill the canvas"
    bleed = f"{guide.bleed:g} mm of bleed is included." if guide.bleed else "No bleed."
    facts = stack(
        text(setter.paragraph(need.file, 12, setter.accent, "display", markup=False)),
        line(purpose) if purpose else None,
        setter.line("**{} x {} pixels,** for {:.0f} x {:.0f} mm".format(*need.pixels, *box[2:]), SMALL_PT),
        line(f"{ground}. {'It repeats, so its edges must meet.' if need.main.spot.use == 'tile' else bleed}"),
        line(f"On {listed(used_on, 2)}."),
        gap=1.3,
    )
    # A motif's picture may move what is round it, so today's piece would not show its place.
    piece = need.main.piece if need.keys[:1] == ("motifs",) else today
    face = Face(piece.outline_of(side), piece.sides[side])
    unit = max(face.outline.box[2:]) / 60
    ring = rect(box).transformed(guide.to_piece.then(scaling(1 / unit)))
    marks = [Shape(ring, stroke=pen) for pen in _RING if need.main.spot.use != "tile"]
    now = framed(group(today.face(side), transform=guide.to_piece.inverse()))
    if need.is_file and (spot := need.main.spot).use == "icon":  # alone, since on the piece it may be wider than this
        now = framed(group(Shape(rect(box), _MOUNT), group(*spot.items, transform=fitting(spot.box, box))))
    figures = (
        shown(framed(guide.art), "Guide"),
        shown(now, "Today") if need.is_drawn else setter.line("Not drawn yet", SMALL_PT, align="center"),
        shown(cut_out(face, setter.look, 1 / unit).under(*marks), "Where it goes"),
    )
    return setter.panels(beside(facts, *figures, shares=(2.2, 1, 1, 1), gap=4, align=0.5))
