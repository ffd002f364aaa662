import re
from collections import defaultdict
from pathlib import Path

import punchboard

PACKAGE = Path(punchboard.__file__).parent


def test_a_public_class_name_has_one_meaning():
    """The games are left out, since each has its own `GreedyBot` and the like."""
    homes = defaultdict(list)
    for file in PACKAGE.rglob("*.py"):
        module = file.relative_to(PACKAGE)
        if module.parts[0] != "games":
            for name in re.findall(r"^class ([A-Z]\w*)", file.read_text(encoding="utf-8"), re.MULTILINE):
                homes[name].append(module.as_posix())
    assert homes["Piece"] == ["scene/piece.py"]
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}
