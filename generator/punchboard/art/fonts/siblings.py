"""The bold and italic faces that lie beside a font which was named by its file."""

import re
from dataclasses import replace

from punchboard.art.fonts.faces import BOLD, FONT_SUFFIXES, SEMIBOLD, Family, FontFace
from punchboard.art.fonts.installed import FoundFace, faces_in
from punchboard.load.run import Run

# Some fonts have their style in their family's name.
_STYLE = re.compile(r"(?:[ -]*(?:regular|bold|italic|oblique))+$")


def with_siblings(family: Family, run: Run) -> Family:
    """The named file stays the regular face, whatever its weight. Its bold is the next weight that is clearly more."""
    file = family.regular
    if not run.may_read(file) or (named := next(faces_in(file), None)) is None:
        return family
    # Only their names are read here. A face that is used is opened through the run.
    files = sorted(
        each for each in file.parent.glob("*") if each.suffix.lower() in FONT_SUFFIXES and run.may_read(each)
    )
    siblings = [found.face for each in files for found in faces_in(each) if _kind(found) == _kind(named)]
    least, most = named.face.weights
    faces = list(family.faces)
    for bold, italic in ((True, False), (False, True), (True, True)):
        choices = [face for face in siblings if face.italic == (italic or named.face.italic)]
        if bold:
            choices = [face for face in choices if face.weights[1] >= max(SEMIBOLD, most + 100)]
        else:
            choices = [face for face in choices if face.weights[0] - 100 <= most and least <= face.weights[1] + 100]
        # A variable font makes its own bold.
        if choices and not (bold and least < most):
            face = Family("", tuple(choices)).nearest(max(BOLD, round(most) + 200) if bold else round(most))
            own = FontFace(face.file, face.index, italic=italic)
            faces.append(replace(own, weights=(BOLD, BOLD)) if bold else own)
    return replace(family, faces=tuple(faces))


def _kind(found: FoundFace) -> tuple[str, float]:
    return _STYLE.sub("", found.family.lower()), found.face.width
