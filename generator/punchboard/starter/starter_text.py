"""The commented theme and layout that a new game starts with."""

from collections.abc import Iterable

from punchboard.art.picture_names import has_picture_suffix
from punchboard.kit.theme import Motif, Theme
from punchboard.load.values import as_list
from punchboard.load.yaml_tree import as_yaml

LAYOUT_TEXT = """\
# How the sheets are printed. Every command follows this file, unless you give --layout.
format: 1
extends: a4
paper: a4    # or letter, a3, legal, tabloid, 200x280mm
bleed: 2     # mm of art past each trim line
cut: bleed   # or shared: neighbours share one cut
backs: none  # or long-edge, short-edge, fold
"""

_EXAMPLES = {
    "frame": "jar",
    "everyone": "{hat: space-helmet, outfit: spacesuit, backdrop: space}",
    "cast": "{tourist-01: {name: Zorg, portrait: {head: blob, eyes: three, skin: limegreen}}}",
}
_MOTIF_EXAMPLE = '# motifs:\n#   fire: {name: Fire, color: "#e8553a", icon: fire}'


def theme_text(parent_name: str, parent: Theme) -> str:
    """A theme that looks just like its parent until it is edited."""
    motifs = "\n".join(["motifs:", *(f"  {as_yaml(key)}: {_motif(motif)}" for key, motif in parent.motifs.items())])
    colors = "\n".join(f'  {as_yaml(key)}: "{color.hex}"' for key, color in parent.colors.items() if color.alpha == 1)
    examples = "".join(f"# {key}: {value}\n" for key, value in _EXAMPLES.items() if key in type(parent).model_fields)
    return f"""\
# How the game looks and reads. Whatever you leave out comes from the theme that this one extends.
format: 1
extends: {as_yaml(parent_name)}
# title: My Edition

# An icon is an emoji, a name from `punchboard icons WORD`, or an SVG, PNG or JPEG file beside this one.
{motifs if parent.motifs else _MOTIF_EXAMPLE}

colors:
{colors}
{_nouns(parent)}
# Take the # off a line to use it. A font may also be a TTF or OTF file beside this one.
# fonts: {{display: Luckiest Guy}}
# back: {{color: "#1d3557", icon: rocket}}
{examples}{_faces(parent)}"""


def _faces(parent: Theme) -> str:
    """The built-in `faces` that the parent uses, commented out for the user to edit."""
    places = (side.where for faces in parent.faces.values() for side in faces if side and not side.is_users)
    if not (place := next(places, None)):
        return ""
    text = place.file.read_text(encoding="utf-8")
    lines = text[text.index("faces:\n") :].splitlines()
    return "\n# How the pieces are laid out. To change that, take the # off these lines.\n" + "".join(
        f"# {line}\n" for line in lines
    )


def _nouns(parent: Theme) -> str:
    nouns = [f"  {key}: {as_yaml(word)}\n" for key, word in parent.words.items() if key.startswith("noun-")]
    return "".join(["\n# What the rulebook calls things.\nwords:\n", *nouns]) if nouns else ""


def _motif(motif: Motif) -> str:
    """The motif as a YAML mapping. Picture files are left out, since their paths start from the parent's folder."""
    fields = [f"name: {as_yaml(motif.name)}", f'color: "{motif.color.hex}"']
    if motif.accent:
        fields.append(f'accent: "{motif.accent.hex}"')
    if motif.texture and not has_picture_suffix(motif.raw("texture")):
        fields.append(f"texture: {as_yaml(motif.raw('texture'))}")
    icons = as_list(motif.raw("icon"), commas=False)
    if not any(map(has_picture_suffix, icons)):
        fields.append(f"icon: {as_yaml(icons[0]) if len(icons) == 1 else as_yaml_list(icons)}")
    return f"{{{', '.join(fields)}}}"


def as_yaml_list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(as_yaml, texts))}]"
