"""Every number in Mall Mania's rules. The engine plays by them and the rulebook prints them."""

from punchboard.games.mall_mania.tile_map import BANK_POINTS as BANK_POINTS  # printed on the tiles too

PLAYERS = range(2, 5)
SINGLES_A_PLAYER = 2  # the first map and the start tile
MARKET_SIZE = 5
TILES_A_PLAYER = 15
EXTRA_TILES = MARKET_SIZE - 1  # so that the bag runs out on the last seat's turn
CHANGE_COST = 2  # placed tiles
SALVAGE_SQUARES = 2  # the largest discard that Salvage can place


def tiles_in_play(players: int) -> int:
    """In the market and the bag together."""
    return TILES_A_PLAYER * players + EXTRA_TILES
