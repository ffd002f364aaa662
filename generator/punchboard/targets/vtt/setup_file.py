"""A set-up file: the places on a game's table, and how pieces are dealt to them. Lengths are in mm."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from punchboard.base.limits import MAX_PLACES, MAX_SEATS, MAX_STEPS
from punchboard.base.problems import InputError
from punchboard.load.model import Model, validate
from punchboard.load.names import pick_name
from punchboard.load.nodes import location_of
from punchboard.load.run import Run
from punchboard.load.values import (
    FileList,
    Flag,
    FormatVersion,
    ListOf,
    Name,
    OneOf,
    Words,
    length,
    number,
    whole,
)

HAND = "hand"

PlaceKind = Literal["deck", "pile", "bag", "row", "area", "loose", "marker"]
Position = Annotated[ListOf[Annotated[float, length(0)]], Field(min_length=2, max_length=2)]
Positions = Annotated[tuple[Position, ...], Field(max_length=MAX_SEATS)]
Amount = Name  # a number, or the name of one of the game's rules or sizes


class Place(Model):
    """A place with neither `at` nor `each` is off the table, like the game's box."""

    kind: Annotated[PlaceKind, OneOf("kind of place")] = "deck"
    label: Words | None = None
    position: Position | None = Field(None, alias="at")
    each: Positions = ()
    size: Position | None = None
    count: Amount = "1"
    zoom: Annotated[float, number(0.2, 5)] = 1
    grid: Flag = False
    takes: ListOf[Name] = ()
    pieces: ListOf[Name] = ()
    up_to: Amount | None = None
    snap: Flag = False
    turn: Annotated[int, whole(1, 180)] | None = None

    @property
    def positions(self) -> tuple[tuple[float, ...], ...]:
        return (self.position,) if self.position else self.each

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.position and self.each:
            raise InputError('a place has "at" or "each", not both', self.at("each"))
        if self.kind == "area" and not self.size:
            raise InputError('an area needs a "size"', self.where, "add one, such as size: [200, 120]")
        if self.pieces and (self.each or self.kind in ("row", "area", "marker")):
            hint = 'start them in a deck, a pile or a bag, and move them under "start"'
            raise InputError("pieces cannot start in this place", self.at("pieces"), hint)
        if self.kind == "loose" and not (self.position and self.pieces):
            raise InputError('a loose place needs "at" and "pieces"', self.where)
        return self


class Step(Model):
    """Moves pieces. A list of amounts is added up. With no amount, it fills a row, or else moves them all."""

    source: Name = Field(alias="from")
    to: Name
    count: ListOf[Amount] = ()
    per_player: ListOf[Amount] = ()


Steps = Annotated[FileList[Step], Field(max_length=MAX_STEPS)]


class Button(Model):
    label: Words
    position: Position = Field(alias="at")
    steps: Steps


class SetupFile(Model):
    format: FormatVersion = 1
    players: Annotated[ListOf[Annotated[int, whole(1, MAX_SEATS)]], Field(min_length=1)] = (1, 6)
    drawn_for: Annotated[dict[Name, Annotated[float, length(1)]], Field(max_length=1)] = {}
    seats: Positions = ()
    scores: Name | None = None  # the rule that gives the starting points
    places: Annotated[dict[Name, Place], Field(max_length=MAX_PLACES)] = {}
    start: Steps = ()
    buttons: Annotated[FileList[Button], Field(max_length=MAX_PLACES)] = ()

    @property
    def player_counts(self) -> range:
        return range(min(self.players), max(self.players) + 1)

    @property
    def steps(self) -> list[Step]:
        return [*self.start, *(step for button in self.buttons for step in button.steps)]

    def place_name(self, typed: str) -> str:
        """Return the name of the place, or the hand, that a step or `takes` means."""
        name = pick_name(typed, [*self.places, HAND], "place", location_of(typed))
        if name != HAND and (kind := self.places[name].kind) in ("loose", "marker"):
            raise InputError(f'"{name}" is a {kind} place, so no piece moves to or from it', location_of(typed))
        return name

    @model_validator(mode="after")
    def _names_and_seats_agree(self) -> Self:
        most = max(self.players)
        for name, place in self.places.items():
            if name == HAND:
                raise InputError(f'"{HAND}" is the name of the players\' hands', location_of(name), "choose another")
            if place.each and len(place.each) != most:
                raise InputError(f"expected {most} positions, one for each player", place.at("each"))
            for other in place.takes:
                self.place_name(other)
        if self.seats and len(self.seats) != most:
            raise InputError(f"expected {most} seats, one for each player", self.at("seats"))
        for step in self.steps:
            self.place_name(step.to)
            source = self.places.get(self.place_name(step.source))
            if source and source.kind == "area":
                raise InputError("pieces cannot be taken from an area", step.at("from"), "make it a pile or a row")
        return self


def read_setup(file: Path, run: Run) -> SetupFile:
    return validate(SetupFile, run.read_document(file), run)
