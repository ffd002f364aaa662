import os
import sys

if __name__ == "__main__":
    # `python -m` looks for modules in the current folder first, and that may be someone else's game.
    if sys.path[0] == os.getcwd() != os.path.dirname(os.path.dirname(__file__)):
        del sys.path[0]

    from punchboard.cli.main import main

    main()
