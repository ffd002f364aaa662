"""The pictures that a theme's keys stand for, by their names in the artist's brief."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, get_args

from punchboard.art.picture_names import PictureRef
from punchboard.art.picture_search import ArtFolders, art_key, art_name
from punchboard.deck.game import Game
from punchboard.kit.theme import Theme
from punchboard.load.names import find_name
from punchboard.load.run import Run

ThemeT = TypeVar("ThemeT", bound=Theme)


class Slot(NamedTuple):
    """A place for a picture. `keys` lead to it in a theme, and `picture` is what is there, if anything."""

    name: str
    keys: tuple[str, ...]
    picture: PictureRef | None


def with_art(theme: ThemeT, game: Game, variant: str | None, run: Run) -> ThemeT:
    """Put each file of the theme's art folders in its place, unless a later theme names a picture for that."""
    art = ArtFolders(theme.art, run)

    def choose(slot: Slot) -> PictureRef | None:
        found, rank = art.find(slot.name), theme.ancestry.rank
        return None if found and slot.picture and rank(slot.picture.named_at) > rank(found.named_at) else found

    return with_slots_filled(theme, game, variant, choose) if art.files else theme


def art_keys(theme: Theme, game: Game, variant: str | None) -> set[str]:
    """The names by which the theme's own pictures are sought in its art folders."""
    return {art_key(slot.name) for slot in _slots(theme, game, variant)} if theme.art else set()


def with_slots_filled(
    theme: ThemeT, game: Game, variant: str | None, choose: Callable[[Slot], PictureRef | None]
) -> ThemeT:
    """Return the theme with the picture that `choose` gives for each slot. None leaves a slot as it is."""
    for slot in list(_slots(theme, game, variant)):
        if picture := choose(slot):
            if slot.keys[0] == "cast" and slot.keys[1] not in dict(theme)["cast"]:
                member = get_args(type(theme).model_fields["cast"].annotation)[1]
                theme = _with(theme, slot.keys[:2], member())
            if slot.keys[0] == "motifs" and slot.keys[-1] == "picture":
                theme = _with(theme, (*slot.keys[:2], "icon"), picture)
            theme = _with(theme, slot.keys, picture)
    return theme


def _slots(theme: Theme, game: Game, variant: str | None) -> Iterator[Slot]:
    fields = dict(theme)
    for key, motif in theme.motifs.items():
        yield Slot(art_name(key), ("motifs", key, "picture"), motif.with_pictures({}).icon[0])
        yield Slot(f"{key}-pattern", ("motifs", key, "texture"), motif.texture)
        for size, pictures in dict(motif).get("blocked", ()):
            if size != "color":
                yield Slot(f"{key}-blocked-{size}", ("motifs", key, "blocked", size), next(iter(pictures), None))
    for key in dict.fromkeys((*theme.new_keys(game.components).get("icons", ()), *theme.icons)):
        name = f"{key}-{variant}" if key in theme.whole_pieces else art_name(key)  # each variant has its own shape
        yield Slot(name, ("icons", key), theme.icons.get(key))
    for component in game.components:
        if game.kinds[component.kind].recast:
            key = find_name(component.id, fields["cast"]) or component.id
            yield Slot(component.id, ("cast", key, "picture"), getattr(fields["cast"].get(key), "picture", None))
    if "texture" in fields:
        yield Slot("counter-pattern", ("texture",), fields["texture"])
    yield Slot("back-emblem", ("back", "icon"), theme.back.icon)
    yield Slot("back-pattern", ("back", "texture"), theme.back.texture)
    yield Slot("cover", ("cover",), theme.cover)


def _with(within: Any, keys: tuple[str, ...], value: object) -> Any:
    """A copy of a model or a mapping, with a value where the keys lead. It replaces a list with a list of one."""
    key, old = keys[0], dict(within).get(keys[0])
    new = _with(old, keys[1:], value) if keys[1:] else (value,) if type(old) is tuple else value
    return {**within, key: new} if isinstance(within, Mapping) else within.model_copy(update={key: new})
