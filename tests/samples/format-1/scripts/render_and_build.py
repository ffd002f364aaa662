import punchboard

game = punchboard.load_game("my-game")
for component in game.components:
    print(component.id, component.kind, component.count)

owl = punchboard.render(game, "owl", file_format="svg")["owl"]
files = punchboard.build(game, "wildwood.pdf", paper="letter", backs="long-edge")
