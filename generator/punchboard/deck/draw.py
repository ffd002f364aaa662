"""Drawing a game's components as pieces."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TypeVar

from punchboard.base.limits import MAX_BLEED_MM, MAX_LENGTH_MM
from punchboard.base.problems import InputError
from punchboard.base.wording import counted, listed
from punchboard.deck.game import Game
from punchboard.deck.selection import components_named, select
from punchboard.deck.theme_file import load_theme
from punchboard.deck.theme_pictures import art_keys, with_art
from punchboard.faces import back_of, front_of, note_face_pictures
from punchboard.kit.component import Component
from punchboard.kit.look import PRINT_DPI, AnyLook, Look, Style
from punchboard.kit.theme import Theme
from punchboard.load.names import pick_name
from punchboard.load.run import Run
from punchboard.scene.geometry import scaling
from punchboard.scene.items import Group
from punchboard.scene.net import NetArt
from punchboard.scene.piece import Piece
from punchboard.scene.walk import groups_in
from punchboard.template.fallback import Unfinished
from punchboard.template.layers.text import Continued

G = TypeVar("G", bound=Group)


@dataclass(frozen=True)
class Deck:
    """A game drawn in one style. The style's theme and variant are filled in, by name."""

    game: Game
    style: Style
    look: AnyLook
    pieces: tuple[Piece, ...]

    @property
    def name(self) -> str:
        """The start of its output files' names."""
        style = self.style
        parts = self.game.name, style.theme, style.variant, "low-ink" if style.low_ink else None
        return "-".join(filter(None, parts))

    @property
    def caption(self) -> str:
        """Game, theme and variant, as a sheet names them."""
        theme = self.look.title if self.look.title != self.game.title else self.style.theme
        variant = self.style.variant and self.look.word(f"variant-{self.style.variant}")
        game = None if self.look.theme.disowns(self.game.title) and theme == self.look.title else self.game.title
        return " · ".join(filter(None, (game, theme, variant)))

    @property
    def unfinished(self) -> list[Piece]:
        """The pieces on which a fallback stands in for missing art."""
        return self._having(Unfinished, lambda art: True)

    def refuse_unfinished(self) -> None:
        """For an order from a shop, which cannot be printed again for nothing."""
        if waiting := self.unfinished:
            message = (
                f"art is still missing on {counted(len(waiting), 'design')}: {listed([each.id for each in waiting], 3)}"
            )
            raise InputError(message, waiting[0].where, "add their pictures, or choose the finished cards by id")

    def refuse_lost_backs(self, hint: str) -> None:
        """For output that has no backs."""
        if found := self._having(Continued, lambda text: text.onto == "back"):
            message = f'the text of "{found[0].id}" continues on its back, and no backs are being printed'
            raise InputError(message, found[0].where, f'{hint}, or write "overflow: card"')

    def _having(self, sort: type[G], test: Callable[[G], bool]) -> list[Piece]:
        def has(piece: Piece) -> bool:
            return any(isinstance(art, sort) and test(art) for art in groups_in(piece.sides.values()))

        return list(filter(has, self.pieces)) if sort in self.look.drawn_types else []

    @cached_property
    def credit(self) -> str:
        """The credit line for the art that its pieces use."""
        return self.look.credit(art for piece in self.pieces for art in piece.sides.values())


def draw_deck(
    game: Game,
    run: Run,
    style: Style | None = None,
    only: Sequence[str] = (),
    *,
    bleed: float = 0,
    backs: bool = False,
    dpi: float = PRINT_DPI,
    sample: Callable[[Game], Sequence[Component]] | None = None,
) -> Deck:
    """Draw the components that `only` matches, or all, with room for `bleed`. Raises every error of the run so far."""
    problems = run.problems
    with problems.collect():
        deck = dress(game, run, style or Style(), bleed, dpi)
        for kind in game.kinds.values():
            if kind.prepare:
                kind.prepare(game.components, deck.look)
        game = replace(game, components=tuple(each for one in game.components for each in _continued(one, deck)))
        deck, deck.look.find_components = replace(deck, game=game), partial(components_named, game)
        # Faulty components are missing, so `only` would report them a second time as unknown.
        components = select(game, only, problems, deck.look) if not problems.error_count else game.components
        components = sample(game) if sample else components
        note_face_pictures(game.kinds, game.components, deck.look)
        theme = f'theme "{deck.style.theme}", ' if deck.style.is_one_of_all else ""
        pieces = []
        for component in run.track(components, len(components), "Drawing"):
            problems.stop_if_flooded()
            with problems.collect(component.at("id"), subject=f'{theme}{component.kind} "{component.id}"'):
                pieces.append(_draw(component, game, deck.look, deck.style.scale, backs))
        if not problems.error_count:
            deck = replace(deck, pieces=tuple(pieces))
            if waiting := deck.unfinished:
                names = listed([piece.id for piece in waiting], 3)
                problems.note(f"a fallback stands in for missing art on {counted(len(waiting), 'design')}: {names}")
            return deck
    raise InputError.of(problems)


def dress(game: Game, run: Run, style: Style, bleed: float = 0, dpi: float = PRINT_DPI) -> Deck:
    """The game with its theme loaded, as a deck that has no pieces yet."""
    if bleed > MAX_BLEED_MM * style.scale:
        limit = f"{MAX_BLEED_MM * style.scale:g} mm at a scale of {style.scale:g}"
        raise InputError(f"a bleed of {bleed:g} mm is over the limit of {limit}", hint="2 or 3 mm is usual")
    run, variants = run.opened_to(*game.root), game.type.variants
    if style.variant and not variants:
        raise InputError(f"{game.title} has no variants")
    variant = pick_name(style.variant, variants, "variant") if style.variant else next(iter(variants), None)
    name, theme = load_theme(style.theme or game.theme, game, run)
    theme = with_art(_with_additions(theme, game, run).for_deck(game.components, run.problems), game, variant, run)
    style = replace(style, theme=name, variant=variant)
    title = theme.title or game.title
    look = Look(theme, game.sizes, game.rules, style, run, title, bleed, dpi)
    look.finder.theme_art = art_keys(theme, game, variant)
    if style.equip:
        style.equip(look)
    look.find_components = partial(components_named, game)
    look.draw_piece = lambda component, backs: _draw(component, game, look, 1, backs)
    for typeface in look.typefaces.values():
        typeface.open_all()
    return Deck(game, style, look, ())


def _with_additions(theme: Theme, game: Game, run: Run) -> Theme:
    """An expansion prints in any theme: what that lacks for the new pieces comes from the game's own theme."""
    for section, keys in theme.new_keys(game.components).items():
        given = getattr(theme, section)
        if lacking := [key for key in keys if key not in given and key not in theme.optional_icons]:
            own = getattr(load_theme(game.theme, game, run)[1], section)
            theme = theme.model_copy(update={section: given | {key: own[key] for key in lacking if key in own}})
    return theme


def _continued(component: Component, deck: Deck) -> Iterable[Component]:
    continued = deck.game.kinds[component.kind].continued
    return continued(component, deck.look) if continued else [component]


def _draw(component: Component, game: Game, look: AnyLook, scale: float, backs: bool) -> Piece:
    kind = game.kinds[component.kind]
    outline, front, safe = front_of(kind, component, look)
    if round(longest := max(outline.box.width, outline.box.height)) > MAX_LENGTH_MM:
        raise InputError(f"it is {longest:,.0f} mm across, over the limit of {MAX_LENGTH_MM:,} mm")
    back = back_of(kind, component, outline.mirrored(), look) if backs else None
    to_size, repeats = scaling(scale), component.count > 1
    return Piece(
        str(component.id),
        component.kind,
        component.count,
        outline.transformed(to_size),
        Group((front,), to_size, shared=repeats),
        back and Group((back,), to_size, shared=repeats and not back.shared),
        safe * scale,
        component.at("id"),
        handling=component.handling(),
        net=front.net.scaled(scale) if isinstance(front, NetArt) else None,
    )
