"""The built-in games' data, read from their YAML without the generator, and their faces as it renders them."""

import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from PIL import Image

from face_support import faces_of
from support import ROOT

INKS = ("full", "low")
_SMALLEST_TRACER = 200  # pixels, which is sharp enough to print without a warning


@cache
def read_yaml(file):
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def game_file(game):
    return read_yaml(ROOT / "components" / game / "game.yaml")


def pieces_of(game, kind):
    files = (read_yaml(ROOT / "components" / game / name) for name in game_file(game)["include"])
    pieces = {piece["id"]: piece for file in files for piece in file.get("components", ()) if piece["kind"] == kind}
    assert pieces
    return pieces


def themes_of(game):
    return sorted(file.stem for file in (ROOT / "components" / game / "themes").glob("*.yaml"))


def listed(value):
    return value if isinstance(value, list) else [] if value is None else [value]


class Edition(NamedTuple):
    game: str
    theme: str
    ink: str
    variant: str | None = None

    def __str__(self):
        return "-".join(filter(None, self[1:]))

    def setting(self, *keys):
        """A value of the theme, such as `"colors", "ink"`, or None."""
        return _setting(ROOT / "components" / self.game / "themes" / f"{self.theme}.yaml", keys)

    def faces(self, *kinds):
        return _faces(self, kinds)

    def traced(self, motifs, icons, kinds=()):
        """The faces with a bitmap in place of each of these pictures. Their `bitmaps` then say which is where."""
        return _traced(self, motifs, icons, kinds)

    def draw(self, *pieces):
        """The faces of other pieces than the game's own, in order."""
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "game.yaml")
            components = [{**piece, "id": piece.get("id", f"piece-{n}")} for n, piece in enumerate(pieces)]
            file.write_text(yaml.safe_dump({"game": self.game, "components": components}), encoding="utf-8")
            return list(faces_of(file, theme=self.theme, ink=self.ink, variant=self.variant).values())


def _setting(file, keys):
    theme = value = read_yaml(file)
    for key in keys:
        value = value.get(key) if value else None
    sources = [*reversed(theme.get("include", ())), *(f"{name}.yaml" for name in listed(theme.get("extends")))]
    for source in sources:
        value = _setting(file.parent / source, keys) if value is None else value
    return value


@cache
def _faces(edition, kinds):
    return faces_of(edition.game, only=kinds, theme=edition.theme, ink=edition.ink, variant=edition.variant)


@cache
def _traced(edition, motifs, icons, kinds):
    names = dict(enumerate((*motifs, *icons), _SMALLEST_TRACER))
    theme = {
        "extends": edition.theme,
        "motifs": {name: {"icon": f"{name}.png"} for name in motifs},
        "icons": {name: f"{name}.png" for name in icons},
    }
    with tempfile.TemporaryDirectory() as folder:
        for width, name in names.items():
            # Stripes, since low ink keeps only a bitmap's edges.
            stripes = (np.indices((width, width))[0] // 8 % 2 * 255).astype(np.uint8)
            Image.fromarray(stripes).save(Path(folder, f"{name}.png"))
        file = Path(folder, "traced.yaml")
        file.write_text(yaml.safe_dump(theme), encoding="utf-8")
        faces = faces_of(edition.game, only=kinds, theme=file, ink=edition.ink, variant=edition.variant)
    return {
        name: face._replace(
            bitmaps=[one._replace(value=names[one.value]) for one in face.bitmaps if one.value in names]
        )
        for name, face in faces.items()
    }
