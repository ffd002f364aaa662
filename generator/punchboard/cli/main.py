"""The `punchboard` command, and the one place where a failure becomes a message and an exit code."""

INTERRUPTED = 130

try:
    import gc
    import importlib
    import io
    import os
    import pkgutil
    import signal
    import sys
    from typing import Any

    import click

    from punchboard import __version__
    from punchboard.base.problems import InputError, Problem
    from punchboard.cli import commands
    from punchboard.cli.console import report, root_option
    from punchboard.games import BUILT_IN_GAMES
except KeyboardInterrupt:  # these take long enough for a Ctrl-C, and nothing else is there yet to catch it
    raise SystemExit(INTERRUPTED) from None


_READS_FILES = {"game", "games", "source", "theme"}  # a command with one of these takes --root


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            from punchboard.load.names import nearest_name

            if nearest := nearest_name(cmd_name, self.list_commands(ctx)):
                ctx.fail(f'No such command "{cmd_name}". Did you mean "{nearest}"?')
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        names = {parameter.name for parameter in command.params}
        if names & _READS_FILES and "root" not in names:
            command.params.append(root_option())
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

GAME is a built-in name ({", ".join(BUILT_IN_GAMES)}), a folder holding game.yaml, or a YAML file.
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
    gc.set_threshold(50_000)  # scenes are many small objects without cycles, which the default scans too often
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it tidies up, like Ctrl-C
    try:
        cli(prog_name="punchboard")
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # as Python wraps one that comes while a class is made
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
