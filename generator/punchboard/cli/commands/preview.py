from __future__ import annotations

import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli import console
from punchboard.cli.options import style_options
from punchboard.cli.sheet_options import sheet_options

if TYPE_CHECKING:
    from punchboard.kit.look import Style


@click.command("preview")
@click.argument("game")
@click.option("--port", type=click.IntRange(0, 65535), metavar="NUMBER", help="Default: 8420, or any free one.")
@click.option("--open/--no-open", "open_page", default=None, help="Open a browser. Default: from a terminal, yes.")
@sheet_options
@style_options
def command(game: str, port: int | None, open_page: bool | None, style: Style, **sheets: Any) -> None:
    """Show the pieces and sheets in a browser, and follow the files as they are saved."""
    import webbrowser

    from punchboard.preview.server import serving
    from punchboard.preview.studio import Studio

    studio = Studio(game, style, root=console.typed_root(), **sheets)
    opens = sys.stdout.isatty() if open_page is None else open_page
    with serving(studio, port, webbrowser.open if opens else None) as address, suppress(KeyboardInterrupt):
        click.echo(f"Previewing at {address} (Ctrl-C to stop)")
        while True:
            time.sleep(60)  # unlike a wait on a lock, Ctrl-C ends it on Windows too
