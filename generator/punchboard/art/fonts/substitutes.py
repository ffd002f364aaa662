"""Which installed family should supply characters that no named or bundled font has."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from punchboard.art.fonts.faces import BOLD, REGULAR, Family
from punchboard.art.fonts.font import needing_glyphs
from punchboard.art.fonts.installed import InstalledFonts, installed_fonts

# One Han character is drawn differently in each of these. The families are those of Linux, macOS and Windows.
_HAN_FAMILIES = {
    "ja": ("Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans", "Hiragino Sans", "Yu Gothic", "Meiryo", "MS Gothic"),
    "ko": ("Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic"),
    "zh-Hans": (
        *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC"),
        *("PingFang SC", "Hiragino Sans GB", "Heiti SC", "Microsoft YaHei"),
    ),
    "zh-Hant": (
        *("Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TC"),
        *("PingFang TC", "Heiti TC", "Microsoft JhengHei"),
    ),
}
_HAN_FAMILIES["zh-HK"] = ("Noto Sans CJK HK", "Noto Sans HK", "PingFang HK", *_HAN_FAMILIES["zh-Hant"])
_PLAIN_FAMILIES = (
    *("Noto Sans", "Segoe UI", "Nirmala UI", "Leelawadee UI", "Ebrima", "Gadugi", "Segoe UI Symbol"),
    *("Geeza Pro", "Arial Hebrew", "Thonburi", "Kohinoor Devanagari", "Helvetica Neue", "Arial", "Tahoma"),
)
_CHINESE = {"hans": "zh-Hans", "hk": "zh-HK", "mo": "zh-HK", "hant": "zh-Hant", "tw": "zh-Hant", "cn": "zh-Hans"}
_KANA = re.compile("[\u3041-\u30fa\uff66-\uff9d]")
_HANGUL = re.compile("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]")
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_WIDE_SIGN = re.compile("[\u3001-\u303f\u30fb\u30fc\uff01-\uff60]")
_NATIONAL_CHARACTER_SETS = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}
_SANS = re.compile("sans|gothic|hei|sangam", re.IGNORECASE)


def han_variant(text: str, language: str | None, usual: str | None = None) -> str | None:
    """Returns the language whose forms of the Han characters to use: `language` if it has any, else a guess.

    Text that could be in several languages takes the `usual` forms, which are those of the rest of its deck.
    """
    code, *rest = (language or "").lower().split("-")
    if code in ("ja", "ko"):
        return code
    if code == "zh" and (region := next((_CHINESE[tag] for tag in _CHINESE if tag in rest), None)):
        return region
    if code != "zh" and _KANA.search(text):
        return "ja"
    if code != "zh" and _HANGUL.search(text):
        return "ko"
    if not (han := "".join(_HAN.findall(text))):
        return usual if _WIDE_SIGN.search(text) else None
    return _best_covering(han, usual)


def usual_han_variant(text: str, language: str | None) -> str | None:
    """Returns the Han variant for all of a deck's text, in which a stray kana or hangul proves nothing."""
    han = "".join(_HAN.findall(text))
    is_phonetic = 10 * (len(_KANA.findall(text)) + len(_HANGUL.findall(text))) > len(han)
    return han_variant(text if is_phonetic else han, language)


def _best_covering(han: str, usual: str | None) -> str:
    """Returns the language whose national character set has the most of these characters."""
    sets = _NATIONAL_CHARACTER_SETS | ({"ko": "euc_kr"} if usual == "ko" else {})
    return max(sets, key=lambda variant: (len(han.encode(sets[variant], "ignore")), variant == usual))


def substitutes(text: str, language: str | None) -> Iterator[Family]:
    """Yields the installed families that seem to have all of the text, best first."""
    characters = needing_glyphs(text)
    # A private-use character is a different picture in each font.
    if not characters or any(unicodedata.category(character) in ("Co", "Cc") for character in characters):
        return
    fonts, telling = installed_fonts(), max(characters, key=lambda character: (character.isalpha(), character))
    script = unicodedata.name(telling, "").partition(" ")[0]
    is_east_asian = unicodedata.east_asian_width(telling) in "WFH"
    variant = (han_variant(text, language) or "zh-Hans") if is_east_asian else None
    for family in _ranked(fonts, script, variant):
        if fonts.may_supply(family.nearest(REGULAR), characters):
            yield family


@lru_cache(maxsize=256)
def _ranked(fonts: InstalledFonts, script: str, variant: str | None) -> list[Family]:
    wanted = [f"Noto Sans {script.title()}", *_PLAIN_FAMILIES]
    if variant:
        wanted = [name for names in (_HAN_FAMILIES[variant], *_HAN_FAMILIES.values()) for name in names]

    def rank(family: Family) -> tuple[float, ...]:
        name, regular = family.name, family.nearest(REGULAR)
        return (
            wanted.index(name) if name in wanted else len(wanted),
            regular.italic or not regular.weights[0] - 100 <= REGULAR <= regular.weights[1] + 100,
            "Mono" in name,
            not _SANS.search(name),
            script not in name.upper(),
            family.nearest(BOLD).weights[1] < BOLD,
            len(name),
        )

    return sorted(fonts.families.values(), key=rank)
