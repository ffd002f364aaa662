import punchboard

try:
    punchboard.render(punchboard.load_game("my-game"), "oter")
except punchboard.InputError as error:
    for problem in error.problems:
        print(problem.message, problem.hint)
