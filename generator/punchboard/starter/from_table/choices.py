"""The doubtful choices of a plan, which the user may reverse."""

from collections.abc import Collection


class Choices:
    """Each choice is a yes-or-no question. `answers` has those that were asked, in order."""

    def __init__(self, reversed_: Collection[str] = ()) -> None:
        self._reversed = reversed_
        self.answers: dict[str, bool] = {}

    def ask(self, question: str, guess: bool) -> bool:
        self.answers[question] = guess != (question in self._reversed)
        return self.answers[question]
