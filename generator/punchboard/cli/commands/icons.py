import sys

import click

from punchboard.base.problems import InputError
from punchboard.cli import console

_SHOWN = 30


@click.command("icons")
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option("--all", "show_all", is_flag=True, help=f"List every match, not only the best {_SHOWN}.")
def command(words: tuple[str, ...], show_all: bool) -> None:
    """Find the names of icons, textures and other bundled art."""
    from punchboard.jobs.icons import find_icons

    wanted = " ".join(words)
    found = find_icons(wanted)
    if not found:
        hint = "try a plainer English word, or use an SVG, PNG or JPEG file of your own"
        raise InputError(f'no icon matches "{wanted}"', hint=hint)
    shown = found if show_all else found[:_SHOWN]
    rows = ((_as_yaml(icon.name), icon.source, _printable(icon.emoji)) for icon in shown)
    console.print_table(("Name", "From", ""), rows)
    if len(shown) < len(found):
        click.echo(f"\n{len(found) - len(shown):,} more: add a word, or --all")


def _as_yaml(name: str) -> str:
    """As it can be pasted into a file; in a console without its letters, with YAML's escapes."""
    typed = _printable(name) or name.encode("unicode_escape").decode()
    return typed if typed.replace("-", "").isalnum() else f'"{typed}"'


def _printable(text: str) -> str:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    return text
