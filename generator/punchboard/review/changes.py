"""Which designs differ between two copies of a game."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import get_args

from punchboard.deck.draw import Deck
from punchboard.jobs.pairing import Identity, earlier_selves, is_numbered
from punchboard.review.causes import Causes
from punchboard.review.designs import STATUSES, Design, Edition, FieldChange, designs_of
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.piece import Side


def compare(earlier: Deck, deck: Deck, ids: Collection[str], *, all_fields: bool = False) -> Edition:
    """Those of the designs with these ids, in either deck, that print differently or in another number."""
    olds, news = designs_of(earlier, all_fields=all_fields), designs_of(deck, all_fields=all_fields)
    fields = {each.piece: each.fields for one in (earlier, deck) for each in designs_of(one, all_fields=True)}
    before, after = (
        [Identity(each.piece.id, is_numbered(each.component), fields[each.piece], each.piece.kind) for each in side]
        for side in (olds, news)
    )
    partners = {new: olds[old] for new, old in earlier_selves(before, after).items()}
    kept = {old.piece for old in partners.values()}
    designs = [replace(old, status="gone") for old in olds if old.piece not in kept and old.piece.id in ids]
    prints, unprinted = Fingerprints(), []
    causes = Causes(earlier, deck, prints)
    for at, new in enumerate(news):
        if (old := partners.get(at)) is None:
            designs += [replace(new, status="new")] if new.piece.id in ids else []
        elif new.piece.id in ids or old.piece.id in ids:
            sides = tuple(side for side in get_args(Side) if _look(old, side, prints) != _look(new, side, prints))
            edits, is_edited = _differences(old.fields, new.fields), fields[old.piece] != fields[new.piece]
            if old.piece.id != new.piece.id and not (is_numbered(old.component) and is_numbered(new.component)):
                edits += (FieldChange("id", old.piece.id, new.piece.id),)
            recount = _differences(*({"count": str(each.piece.count)} for each in (old, new)))
            if sides or recount:
                cause = causes.of(old, new, sides, is_alone=not (edits or recount)) if sides else ""
                designs.append(
                    replace(new, status="changed", before=old.piece, sides=sides, changes=edits + recount, cause=cause)
                )
            elif edits or is_edited:
                unprinted.append(new.piece.id)
    return Edition(deck, sorted(designs, key=lambda each: STATUSES.index(each.status)), unprinted)


def _look(design: Design, side: Side, prints: Fingerprints) -> str | None:
    return prints.of(design.piece, side) if side in design.piece.sides else None


def _differences(before: Mapping[str, str], after: Mapping[str, str]) -> tuple[FieldChange, ...]:
    pairs = (FieldChange(name, before.get(name, ""), after.get(name, "")) for name in {**after, **before})
    return tuple(pair for pair in pairs if pair.before != pair.after)
