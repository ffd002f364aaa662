"""The games. Each knows its components, faces and rules, and nothing of paper or file formats."""

from punchboard.games.ice_dream_cone import ICE_DREAM_CONE
from punchboard.games.mall_mania import MALL_MANIA
from punchboard.kit.game_type import GameType

BUILT_IN_GAMES = {game.name: game for game in (MALL_MANIA, ICE_DREAM_CONE)}
OWN_CARDS = GameType("cards", default_theme="plain")
