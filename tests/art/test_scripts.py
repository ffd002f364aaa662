"""Paragraphs in many scripts, held to Chromium's setting of them."""

import re
import unicodedata
from itertools import accumulate

import pytest

from text_support import ICON, lines_of, need_fonts_for, text_game, texts

PARAGRAPHS = {
    "ja": "このカードは**速攻**を持つ。（コスト2:coin:を払う）モンスターを「ちょっと」倒し、HPを10回復する。",
    "zh": "当此牌进场时，**抽两张牌**（支付3:coin:）。然后，选择“一个”敌方单位，造成12点伤害！",
    "ko": "이 카드가 전장에 들어올 때 **카드 2장**을 뽑고, 3 :coin:을 지불합니다(한 번만). 그 후 차례를 마칩니다.",
    "th": "เมื่อการ์ดใบนี้เข้าสู่สนามให้**จั่วการ์ด**หนึ่งใบแล้วจ่าย 3 :coin: จากนั้นทิ้งการ์ดหนึ่งใบ (ครั้งเดียว)",
    "hi": "जब यह कार्ड खेल में आए, तो **दो कार्ड** खींचें और 3 :coin: प्राप्त करें (केवल एक बार)। फिर क्षत्रिय को हटाएँ।",
    "ar": "اسحب **3** بطاقات ثم ادفع 12 :coin: (مرة واحدة). يحصل اللاعب على 50% من Big Dragon، ثم **ينتهي** دوره.",
    "he": "קח 2 קלפים (VP +1), שלם 3 :coin: ואז **הפעל** את [Big Dragon (rare)] בטווח 2-4 משבצות!",
    "de": "Ziehe **zwei**, zahle 3 :coin: an die Hochsee\xadfischerei\xadgenossenschaft – „sofort“ (Nord-Süd).",
}

# For each character, its middle on one endless line, and how far down it lies where every line is as short as can be.
PLACES = """() => [...document.querySelectorAll("p")].map(paragraph => {
    const walker = document.createTreeWalker(paragraph), range = new Range(), boxes = []
    for (let node; node = walker.nextNode(); ) {
        if (node.tagName == "IMG") boxes.push(node.getBoundingClientRect())
        for (let at = 0; at < (node.data ?? "").length; at++) {
            range.setStart(node, at); range.setEnd(node, at + 1)
            if (!" \\xad".includes(node.data[at])) boxes.push([...range.getClientRects()].at(-1))
        }
    }
    return boxes.map(box => [box.x + box.width / 2, box.y + box.height / 2])
})"""


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page() as page:
        yield page


def html(language, style):
    body = re.sub(r"\*\*(.*?)\*\*", r"<b>\1</b>", PARAGRAPHS[language])
    body = body.replace(":coin:", '<img style="display: inline-block; width: 1em; height: 1em">')
    return f'<p lang="{language}" dir="auto" style="line-break: strict; line-height: 100px; {style}">{body}</p>'


def seen(line):
    """Its characters from left to right. A right-to-left ligature has its own in the order typed."""
    clusters = (each.text[:: -1 if unicodedata.bidirectional(each.text[0]) == "AL" else 1] for each in line)
    return re.sub("[ \xad]", "", "".join(clusters))


@pytest.mark.parametrize("language", PARAGRAPHS)
def test_order_and_breaks_are_a_browsers(page, write, language):
    typed = re.sub("[* \xad]", "", PARAGRAPHS[language].replace(":coin:", ICON))
    need_fonts_for(typed)
    page.set_content("<!doctype html>" + html(language, "white-space: nowrap") + html(language, "width: 0"))
    wide, narrow = page.evaluate(PLACES)
    legal = {at for at in range(1, len(typed)) if narrow[at][1] > narrow[at - 1][1] + 50}
    for width in (21, 26, 33, 54):
        settings = f"size: [{width}, 54], font_size: 9pt, min_font_size: 9pt"
        lines = lines_of(text_game(write, PARAGRAPHS[language], settings, theme=f"language: {language}"))
        ends = list(accumulate(len(seen(line)) for line in lines))
        assert len(ends) > 1
        assert ends[-1] == len(typed)
        assert set(ends[:-1]) <= legal, texts(lines)
        for line, start, end in zip(lines, [0, *ends], ends, strict=False):
            order = range(start, end)
            order = sorted(order, key=lambda at: wide[at][0]) if language in ("ar", "he") else order
            assert seen(line) == "".join(typed[at] for at in order)
    bold = {
        character
        for line in lines
        for each in line
        if each.run and "-700" in each.run.font.name
        for character in each.text
    }
    assert bold - {" "} == set("".join(re.findall(r"\*\*(.*?)\*\*", PARAGRAPHS[language]))) - {" "}


@pytest.mark.parametrize(
    ("cell", "settings", "theme", "side"),
    [
        ("שלום", "", None, "right"),
        ("שלום", "align: left", None, "left"),
        ("VP שלום", "", None, "left"),
        ("VP שלום", "", "language: he", "right"),
        ("+1", "", "language: he", "right"),
    ],
)
def test_text_starts_on_the_side_that_it_is_read_from(write, cell, settings, theme, side):
    (line,) = lines_of(text_game(write, cell, settings, theme=theme))
    assert (line[0].left if side == "left" else line[-1].right) == pytest.approx(3 if side == "left" else 57)
    if "VP" in cell:
        assert texts([line]) == ["םולש VP" if theme else "VP םולש"]


def test_brackets_are_mirrored_and_arabic_joins_across_a_change_of_colour(write):
    (line,) = lines_of(text_game(write, "(א)"))
    font = line[0].run.font.harfbuzz
    assert (line[0].text, line[0].run.glyphs[0].id) == (")", font.get_nominal_glyph(ord("(")))

    def glyphs(cell):
        (line,) = lines_of(text_game(write, cell, template="styles: {red: {color: red}}"))
        return [glyph.id for run in dict.fromkeys(each.run for each in line) for glyph in run.glyphs]

    assert glyphs("ك<red>ت</red>ب") == glyphs("كتب") != glyphs("ك\u200cت\u200cب")
