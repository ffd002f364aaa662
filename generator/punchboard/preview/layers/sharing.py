"""What else an edit would change, because of `extends`, `use`, `include` or a YAML alias."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from punchboard.base.problems import InputError, Location
from punchboard.base.resources import is_built_in
from punchboard.base.wording import counted
from punchboard.cards.card import Card
from punchboard.deck.theme_file import find_theme_file, load_theme
from punchboard.edit.yaml_spans import Span, Steps
from punchboard.edit.yaml_text import YamlText
from punchboard.preview.editor import Edit
from punchboard.preview.layers.listing import Listing
from punchboard.preview.layers.rows import Row, design_of, rows_of, sections_of

_MOST_NAMED = 6


def sharing_warning(edit: Edit, listing: Listing, row: Row, text: YamlText, steps: list[Steps]) -> str:
    """Say what else changes if the values at `steps` do. They belong to `row`."""
    own, lines = f"the {row.section.name} of {design_of(listing.component)}", []
    users = Counter(label for label, each in _all_rows(edit, listing) if _place_of(row) in _places_in(each))
    others = [label for label in users if label.partition(" (")[0] != own]
    if others:
        lines.append(f"It also changes {_some(others)}.")
    if (times := max((count for label, count in users.items() if label not in others), default=1)) > 1:
        lines.append(f"This side shows this layer {times} times, and they all change.")
    if aliases := dict.fromkeys(name for each in steps for name in _aliases(text, each)):
        lines.append(f"In {text.file.name}, a YAML alias repeats it, so it changes at {_some(list(aliases))}.")
    home = edit.game.file if row.section.template else find_theme_file(_shown_theme(edit), edit.game)
    if not text.file.samefile(home):
        sharers = "game that includes" if row.section.template else "theme that includes or extends"
        lines.append(f"It is written in {text.file.name}, so it changes every {sharers} that file.")
    return "\n".join(lines)


def _some(names: list[str]) -> str:
    *first, last = names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    return " and ".join(filter(None, (", ".join(first), last)))


def _shown_theme(edit: Edit) -> str:
    return edit.studio.chosen_style(edit.choices).theme or edit.game.theme


def _place_of(row: Row) -> tuple[Location | None, Location | None]:
    if row.layer:
        return row.layer.origin.where, row.layer.origin.alias
    return row.section.written.where if row.section.written else None, None


def _places_in(row: Row) -> list[tuple[Location | None, Location | None]]:
    """The places whose change would change this row: its own, and those of the templates that it is made from."""
    used = getattr(row.layer, "used", None)
    entries = used.written["front"] if used else () if row.layer else row.section.lineage
    return [_place_of(row)] * bool(row.layer) + [(entry.where, None) for entry in entries]


def _all_rows(edit: Edit, listing: Listing) -> Iterator[tuple[str, Row]]:
    """Every row of every design in the game, and in the user's other themes, with a label for its design."""
    game, shown = edit.game, find_theme_file(_shown_theme(edit), edit.game)
    counts = Counter(map(design_of, game.components))
    samples = {(design_of(each), isinstance(each, Card) and each.template.back_id): each for each in game.components}
    files = {shown, *(find_theme_file(name or game.theme, game) for name in edit.studio.themes.values())}
    has_faces, seen = not all(isinstance(each, Card) for each in samples.values()), set()
    for file in sorted(each for each in files if each == shown or (has_faces and not is_built_in(each))):
        with suppress(InputError):  # a theme with an error draws nothing
            theme = (
                listing.proof.deck.look.theme
                if file == shown
                else load_theme(str(file), game, edit.studio.new_run())[1]
            )
            for (design, _), component in samples.items():
                if file != shown and isinstance(component, Card):
                    continue
                name = (
                    f"{design} ({counted(counts[design], 'design')})" if file == shown else f"{design} in {file.stem}"
                )
                for top in rows_of(
                    [*sections_of(component, theme.faces, "front"), *sections_of(component, theme.faces, "back")]
                ):
                    label = f"the {top.key} of {name}"
                    for row in top.walk():
                        if (mark := (label, row.key, _place_of(row))) not in seen:  # a front recurs with each back
                            seen.add(mark)
                            yield label, row


def _aliases(text: YamlText, steps: Steps) -> Iterator[str]:
    """Name each place that shows the value at `steps`, if an anchor lies on the way to it or inside it."""
    parent = text.find(steps[:-1])
    last = parent and parent.child(steps[-1])
    spans: list[Span | None] = [text.find(steps[:count]) for count in range(1, len(steps))]
    anchors = [span for span in (*spans, *(each for _, each in (last.walk() if last else ()))) if span and span.anchor]
    places = (
        [(at, span) for at, span in text.top.walk() if span in anchors or span.target in anchors] if anchors else []
    )
    if any(span.target for _, span in places):
        yield from (
            f"line {span.mark[0] + 1}" + (f" ({at[1]})" if at[1:] and isinstance(at[1], str) else "")
            for at, span in places
        )
