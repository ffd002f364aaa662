"""The `punchboard` command, and the one place where a failure becomes a message and an exit code."""

INTERRUPTED = 130

try:
    import atexit
    import gc
    import importlib
    import io
    import os
    import signal
    import sys
    from typing import Any

    import click

    from punchboard import __version__
    from punchboard.base.problems import InputError, Problem
    from punchboard.cli.console import report
    from punchboard.games import BUILT_IN_GAMES
except KeyboardInterrupt:  # a Ctrl-C during these imports would otherwise print a traceback
    raise SystemExit(INTERRUPTED) from None


# The command NAME is the function `NAME_command` of one of these modules in `cli.commands`.
_TOPICS = {
    "printing": ("build", "box", "rules", "calibrate"),
    "checking": ("check", "preview", "review", "brief"),
    "exporting": ("export", "tts", "vtt"),
    "editing": ("new", "deal", "pull", "list", "icons"),
    "playtesting": ("playtest",),
}
_MODULES = {name: f"punchboard.cli.commands.{topic}" for topic, names in _TOPICS.items() for name in names}

_READS_FILES = {"game", "games", "source", "theme"}  # a command with one of these parameters also takes --root
_ROOT_OPTION = click.Option(
    ["--root"],
    type=click.Path(exists=True, file_okay=False),
    metavar="DIR",
    expose_value=False,  # commands get it through `console.new_run`
    callback=lambda context, _, folder: context.meta.update(root=folder),
    help="A folder that the game may read from, besides its own.",
)


class _Commands(click.Group):
    """Imports only the command that is asked for, and turns an InputError into messages and exit code 1."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            from punchboard.load.names import nearest_name

            if nearest := nearest_name(cmd_name, self.list_commands(ctx)):
                ctx.fail(f'No such command "{cmd_name}". Did you mean "{nearest}"?')
            return None
        command: click.Command = getattr(importlib.import_module(_MODULES[cmd_name]), f"{cmd_name}_command")
        if _ROOT_OPTION not in command.params and any(each.name in _READS_FILES for each in command.params):
            command.params.append(_ROOT_OPTION)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            report(error.problems)
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("Interrupted. Earlier output is as it was.", err=True)
            ctx.exit(INTERRUPTED)


_HELP = f"""Print-and-play games from a spreadsheet or YAML.

GAME is a built-in name ({", ".join(BUILT_IN_GAMES)}), a folder holding game.yaml, a YAML file, or
finished cards: a folder of pictures or a PDF.
"""


@click.group(
    cls=_Commands, help=_HELP, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(__version__, prog_name="punchboard")
def cli() -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console that is not UTF-8 must not stop a run
    gc.set_threshold(50_000)  # a scene is many small objects without cycles, so frequent collections only cost time
    atexit.register(gc.freeze)  # skips the last collection, which takes a tenth of a small job's time
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a terminated run tidies up as after Ctrl-C
    try:
        cli(prog_name="punchboard")
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # Python wraps a Ctrl-C that interrupts a class definition
            sys.exit(INTERRUPTED)
        if os.environ.get("PUNCHBOARD_DEBUG"):
            raise
        report([_unforeseen(error)])
        sys.exit(1)


def _unforeseen(error: Exception) -> Problem:
    if isinstance(error, OSError):
        return Problem("error", str(error))
    if isinstance(error, MemoryError):
        return Problem("error", "the machine ran out of memory", hint="try fewer pieces at a time, with --only")
    hint = "this is a fault in Punchboard; set PUNCHBOARD_DEBUG=1 for the details to report"
    return Problem("error", f"{type(error).__name__}: {error}", hint=hint)
