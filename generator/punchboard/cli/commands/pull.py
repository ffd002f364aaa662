import click

from punchboard.cli import console


@click.command("pull")
@click.argument("game")
def command(game: str) -> None:
    """Download each table's source, such as a Google Sheet, to its data file."""
    from punchboard.jobs.pull import pull

    run = console.new_run()
    files = pull(game, run)
    console.report(run.problems)
    console.say_written(files)
