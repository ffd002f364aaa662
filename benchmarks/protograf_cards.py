"""The card of examples/spells.yaml, in protograf. Run it in an environment of its own: protograf is GPL.

[PNG=1] python protograf_cards.py -d OUT
"""

import os

from protograf import Card, Create, Data, Deck, Save, T, circle, polygon, rectangle, square, text

COLOURS = ["#f4a6a6", "#a6c8f4", "#b5e3b0", "#f7dd8f", "#d3b5ec"]
table = os.path.abspath("spells.csv")
with open(table, encoding="utf-8") as rows:
    count = len(rows.readlines()) - 1

Create(filename="spells.pdf", paper="A4", margin=0.3, margin_left=0.4, margin_top=0.7)
Data(filename=table)
Deck(
    cards=count,
    width=6.3,
    height=8.8,
    spacing=0.6,
    stroke=None,
    fill="#dddddd",
    grid_marks=True,
    grid_marks_length=0.3,
    grid_marks_style="both",
)
Card("*", bleed_x=0.3, bleed_y=0.3, bleed_fill="#dddddd")
# A templated fill gives every card the first row's colour in protograf 0.5.2, hence one call a colour.
for first, colour in enumerate(COLOURS, start=1):
    panel = rectangle(x=0.3, y=0.3, width=5.7, height=8.2, rounding=0.3, fill=colour, stroke="black")
    Card(list(range(first, count + 1, len(COLOURS))), panel)
Card(
    "*",
    text(text=T("{{ title }}"), x=3.15, y=1.3, font_size=14),
    text(text=T("{{ body }}"), x=0.6, y=4.2, width=5.1, height=4.0, wrap=True, align="left", font_size=9),
    circle(cx=1.6, cy=2.8, radius=0.5, fill="red"),
    square(x=2.65, y=2.3, side=1.0, fill="blue"),
    polygon(cx=4.7, cy=2.8, radius=0.55, sides=3, fill="green"),
)
Save(cards=bool(os.environ.get("PNG")), dpi=300)
