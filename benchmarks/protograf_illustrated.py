"""The card of illustrated_deck.py, in protograf. Run it in that deck's folder, in protograf's own environment.

[PNG=1] python protograf_illustrated.py -d OUT
"""

import os
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, image, text

here = Path.cwd()
count = len((here / "cards.csv").read_text(encoding="utf-8").splitlines()) - 1
whole_card = {"x": 0, "y": 0, "width": 6.3, "height": 8.8}
marks = {"grid_marks": True, "grid_marks_length": 0.3, "grid_marks_style": "both"}

Create(filename="painted.pdf", paper="A4", margin=0.3, margin_left=0.4, margin_top=0.7)
Data(filename=str(here / "cards.csv"))
Deck(cards=count, width=6.3, height=8.8, spacing=0.6, stroke=None, **marks)
Card("*", bleed_x=0.3, bleed_y=0.3, bleed_fill="#1d2b3a")
Card(
    "*",
    image(T(f"{here}/{{{{ art }}}}"), **whole_card),
    image(str(here / "frame.png"), **whole_card),
    text(text=T("{{ title }}"), x=3.15, y=6.0, font_size=14),
    text(text=T("{{ body }}"), x=0.7, y=6.3, width=5.0, height=2.5, wrap=True, align="left", font_size=9),
)
Save(cards=bool(os.environ.get("PNG")), dpi=300)
