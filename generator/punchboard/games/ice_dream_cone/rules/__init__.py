"""Ice Dream Cone's rules. Layers are written from the bottom up, and each from left to right.

ice = IceCream.of(3, [Scoop.of("mint", "sun"), Scoop.of(["mint", "vanilla"], "star"), None])
ice.fault(Scoop.of("vanilla", "star"), spot_at(0, 2))    # None, or why it may not go there
ice.clashes(Scoop.of("vanilla", "star"), spot_at(0, 2))  # whether it ends the placing
ice = ice.plus(Scoop.of("vanilla", "star"), spot_at(0, 2))
order = Order.of(tourist)
order.fault(ice)                                         # None, or why the tourist says no
order.bill(ice)                                          # a Bill of points by their source, with .total
"""

from punchboard.games.ice_dream_cone.rules.board import Supply
from punchboard.games.ice_dream_cone.rules.ice_cream import IceCream, Scoop
from punchboard.games.ice_dream_cone.rules.orders import Bill, Order
from punchboard.games.ice_dream_cone.rules.pyramid import spot_at
from punchboard.games.ice_dream_cone.rules.table import ParlorTable

__all__ = ["Bill", "IceCream", "Order", "ParlorTable", "Scoop", "Supply", "spot_at"]
