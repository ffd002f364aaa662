"""How many players a deck has the pieces for, and what to say when it has too few."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from punchboard.base.problems import Location, Problems
from punchboard.kit.component import Component
from punchboard.load.model import Model


class Need(NamedTuple):
    """How many of some pieces a game needs, how many the deck holds, and the house rules that set the need."""

    pieces: str
    needed: int
    held: int
    set_by: tuple[str, ...] = ()


def too_small(players: int, lacking: Iterable[Need]) -> str:
    needs = ", ".join(f"{need.needed} {need.pieces} (it has {need.held or 'none'})" for need in lacking)
    return f"the deck is too small for {players} players, who need {needs}"


class Seating(NamedTuple):
    """A game's numbers of players. `needs` takes the components, the rules and one such number."""

    players: range
    needs: Callable[[Sequence[Component], Any, int], Iterable[Need]]
    noun: str = "pieces"

    def shortages(self, components: Sequence[Component], rules: Model, players: int) -> list[Need]:
        return [need for need in self.needs(components, rules, players) if need.held < need.needed]

    def player_counts(self, components: Sequence[Component], rules: Model) -> list[int]:
        """The numbers of players that this deck has the pieces for."""
        return [count for count in self.players if not self.shortages(components, rules, count)]

    def warn_if_short(self, components: Sequence[Component], rules: Model, problems: Problems) -> None:
        """Warns once, of the fewest players that the deck cannot seat."""
        for count in self.players:
            if lacking := self.shortages(components, rules, count):
                hint = f"it has enough for {count - 1}" if count > self.players[0] else "it can still be printed"
                where = components[0].where if components else None
                problems.warn(too_small(count, lacking), where and Location(where.file), hint)
                return

    def check_house_rules(self, components: Sequence[Component], rules: Model, problems: Problems) -> None:
        """Reports an error if the deck is playable by the standard rules, but too small for anyone by these."""
        fewest, standard = self.players[0], rules.model_construct()
        if rules.model_fields_set and not self.shortages(components, standard, fewest):
            for need in self.shortages(components, rules, fewest):
                where = rules.at(next(filter(rules.raw, need.set_by), need.set_by[0]))
                message = f"by these rules, {too_small(fewest, [need])}"
                problems.error(message, where, f"change the rule, or add {self.noun}")
