"""The manual's examples work as written, and its links lead somewhere."""

import re
import shlex
import shutil

import pytest

from support import EXAMPLES, ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# Other tests run these on less, since as written they take many seconds.
SLOW = re.compile(r"--theme all|playtest ")
TESTED_ELSEWHERE = (
    "README",
    "artists",
    "balance",
    "cards",
    "custom-kinds",
    "exporting",
    "portraits",
    "press",
    "python-api",
    "tabletop-simulator",
)
HAS_EXAMPLE = re.compile(r"^```sh|^```yaml \S+\n(?:(?!```).*\n)*components:", re.MULTILINE)


@pytest.mark.parametrize(
    "page",
    [page.stem for page in PAGES if page.stem not in TESTED_ELSEWHERE and HAS_EXAMPLE.search(page.read_text("utf-8"))],
)
def test_a_pages_commands_run_on_its_files_without_a_warning(run, write, tmp_path, page):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    blocks = BLOCK.findall((ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8"))
    for _, name, text in blocks:
        if name:
            write(name, text)
    lines = [line for language, _, text in blocks if language == "sh" for line in text.splitlines()]
    commands = [words[1:] for line in lines if not SLOW.search(line) and (words := shlex.split(line, comments=True))]
    commands += [["list", name] for _, name, text in blocks if name and "components:" in text]
    warnings = "".join(run(*command).stderr for command in commands)
    warnings = re.sub(r".*: note: using the game's layout.*\n  hint: .*\n", "", warnings)
    warnings = re.sub(r".*: note: a fallback stands in .*\n", "", warnings)
    assert commands
    assert re.sub(r"little-mall.yaml: warning: the deck is too small for 2 players.*\n  hint: .*\n", "", warnings) == ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    broken, prose = [], re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        file = page.parent / target if target else page
        if not file.exists() or (anchor and anchor not in anchors_of(file)):
            broken.append(f"{target}#{anchor}")
    assert broken == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
