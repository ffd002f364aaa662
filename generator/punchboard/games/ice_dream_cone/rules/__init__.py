"""Ice Dream Cone's rules. Layers are written from the bottom up, and each from left to right.

ice = IceCream.of(3, [Ball.of("mint", "sun"), Ball.of(["mint", "vanilla"], "star"), None])
ice.fault(Ball.of("vanilla", "star"), spot_at(0, 2))    # None, or why it may not go there
ice.clashes(Ball.of("vanilla", "star"), spot_at(0, 2))  # whether it ends the placing
ice = ice.plus(Ball.of("vanilla", "star"), spot_at(0, 2))
order = Order.of(tourist)
order.fault(ice)                                        # None, or why the tourist says no
order.bill(ice)                                         # Bill(tourist, triples, sequence, pairs, layers), with .total
"""

from punchboard.games.ice_dream_cone.rules.ice_cream import Ball, IceCream
from punchboard.games.ice_dream_cone.rules.orders import Bill, Order
from punchboard.games.ice_dream_cone.rules.pyramid import spot_at
from punchboard.games.ice_dream_cone.rules.supply import Supply
from punchboard.games.ice_dream_cone.rules.table import ParlorTable

__all__ = ["Ball", "Bill", "IceCream", "Order", "ParlorTable", "Supply", "spot_at"]
