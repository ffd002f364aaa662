"""Choosing the sheets of a workbook that hold a table, or the lists of a YAML or JSON file."""

import json
from collections.abc import Callable, Mapping
from typing import Literal

from punchboard.base.problems import Location, Problems
from punchboard.base.wording import listed
from punchboard.load.names import find_name, pick_name, plain_name
from punchboard.load.nodes import location_of
from punchboard.load.tables.table import Wanted


def chosen_sheets(
    sheets: Mapping[str, bool],
    score_of: Callable[[str], int],
    noun: Literal["sheet", "list"],
    wanted: Wanted,
    where: Location | None,
    problems: Problems,
) -> list[str]:
    """The sheets that are named. `all` means each with a wanted column, and no name the one with the most.

    `sheets` says whether each is visible. `score_of` counts a sheet's wanted columns, and is -1 if it is empty.
    """
    typed, names = wanted.sheets, [name for name in sheets if sheets[name]] or list(sheets)
    is_all = len(typed) == 1 and plain_name(typed[0]) == "all" and not find_name("all", sheets)
    if typed and not is_all:
        found = (name if name in sheets else pick_name(name, sheets, noun, location_of(name)) for name in typed)
        return list(dict.fromkeys(found))
    if len(names) == 1:
        return names
    scores = {name: score_of(name) for name in names}
    best = max(names, key=scores.__getitem__)
    if is_all:
        chosen = [name for name in names if scores[name] >= min(1, max(0, scores[best]))] or [best]
        if others := [name for name in names if name not in chosen and scores[name] >= 0]:
            problems.note(
                f"the {noun} {listed(others)} has none of the columns, and is left out", location_of(typed[0])
            )
        return chosen
    rivals = [name for name in names if scores[name] >= max(1, scores[best] / 2)]
    alike = [name for name in rivals if scores[name] == scores[best]]
    # A workbook often has an old copy of a sheet, but a file's lists are the sections of one table.
    chosen = alike if noun == "list" and alike else [best]
    if len(rivals) > len(chosen):
        both = ", ".join(json.dumps(name, ensure_ascii=False) for name in rivals)
        hint = f'beside "data", write sheet: [{both}], or sheet: {json.dumps(best, ensure_ascii=False)}'
        if wanted.is_format_1 and noun == "sheet" and not alike[1:]:
            others = [name for name in rivals if name != best]
            problems.warn(f'only the sheet "{best}" is printed, though {listed(others)} could be too', where, hint)
        else:
            problems.error(f"the cards could be in the {noun}s {listed(rivals)}", where, hint)
    elif others := [name for name in names if name not in chosen and scores[name] > 0]:
        problems.note(f"the {noun} {listed(others)} has few of the columns, and is left out", where)
    return chosen
