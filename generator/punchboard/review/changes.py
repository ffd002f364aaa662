"""Finds the designs that differ between two copies of a game."""

from collections.abc import Collection
from dataclasses import replace
from typing import get_args

from punchboard.deck.draw import Deck
from punchboard.jobs.pairing import is_numbered, match_designs
from punchboard.review.causes import Causes
from punchboard.review.designs import STATUSES, Design, Edition, FieldChange, designs_of
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.piece import Side


def compare(earlier: Deck, deck: Deck, ids: Collection[str], *, all_fields: bool = False) -> Edition:
    """Returns the designs with these ids that are new or gone, print differently, or have another count."""
    olds, news = designs_of(earlier, all_fields=all_fields), designs_of(deck, all_fields=all_fields)
    whole = {each.piece: each for one in (earlier, deck) for each in designs_of(one, all_fields=True)}
    before, after = ([whole[each.piece].identity for each in side] for side in (olds, news))
    partners = {new: olds[old] for new, old in match_designs(before, after).items()}
    kept = {old.piece for old in partners.values()}
    designs = [replace(old, status="gone") for old in olds if old.piece not in kept and old.piece.id in ids]
    prints, unprinted = Fingerprints(), []
    causes = Causes(earlier, deck, prints)
    for at, new in enumerate(news):
        if (old := partners.get(at)) is None:
            designs += [replace(new, status="new")] if new.piece.id in ids else []
        elif new.piece.id in ids or old.piece.id in ids:
            sides = tuple(side for side in get_args(Side) if _look(old, side, prints) != _look(new, side, prints))
            changes = _field_changes(old, new)
            if sides or old.piece.count != new.piece.count:
                cause = causes.of(old, new, sides, is_alone=not changes) if sides else ""
                designs.append(
                    replace(new, status="changed", before=old.piece, sides=sides, changes=changes, cause=cause)
                )
            elif changes or whole[old.piece].fields != whole[new.piece].fields:
                unprinted.append(new.piece.id)
    return Edition(deck, sorted(designs, key=lambda each: STATUSES.index(each.status)), unprinted)


def _look(design: Design, side: Side, prints: Fingerprints) -> str | None:
    return prints.of(design.piece, side) if side in design.piece.sides else None


def _field_changes(old: Design, new: Design) -> tuple[FieldChange, ...]:
    """The id and the count are fields here too, but an id that is only a row's number is not."""
    names = {**new.fields, **old.fields}
    pairs = [FieldChange(name, old.fields.get(name, ""), new.fields.get(name, "")) for name in names]
    if not (is_numbered(old.component) and is_numbered(new.component)):
        pairs.append(FieldChange("id", old.piece.id, new.piece.id))
    pairs.append(FieldChange("count", str(old.piece.count), str(new.piece.count)))
    return tuple(pair for pair in pairs if pair.before != pair.after)
