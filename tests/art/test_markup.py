import pytest

from punchboard.art.markup import Markup
from punchboard.art.picture_names import find_picture
from punchboard.base.problems import InputError


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Pay :gem stone: now", ["Pay ", "1F48E", " now"]),
        ("Cost:pay two:coin:", ["Cost:pay two", "1FA99"]),
        (":coin: or :coin::coin:", ["1FA99", " or ", "1FA99", "1FA99"]),
        ("Note: at 1:30, say this: go", ["Note: at 1:30, say this: go"]),
    ],
)
def test_icon_names_may_hold_spaces_and_other_colons_stay(text, parts):
    found = [span.content for span in Markup(find_picture).spans(text) if span.content]
    assert [part if isinstance(part, str) else part.file.stem for part in found] == parts


def test_a_misspelt_name_with_a_space_is_an_error():
    with pytest.raises(InputError, match='did you mean "gem-stone"'):
        list(Markup(find_picture).spans("Pay :gem stne:"))


def marked(text):
    """Each span, in brackets after the initials of its style if it has one."""
    parts = []
    for content, style, _ in Markup(find_picture).spans(text):
        initials = "".join(
            name[0] for name in ("bold", "italic", "underline", "strike", "rise") if getattr(style, name)
        )
        parts.append(f"{initials}[{content}]" if initials and content else content)
    return "".join(parts)


@pytest.mark.parametrize(
    "text",
    [
        *("*/*", "1+*/1+*", "*+1/*+1", "*+1/2+*", "*/2 or 3/*", "**/**", "(1+*) or (2+*)", "2*3*4", "2**3**4"),
        *("Cost**, then pay**.", "*a\nb*", "**a*", "a*b*c", "****", "<b>open", "</i>a<i>", "<x>a</x>", "a < b > c"),
        *("2 * 3", "#1 Fan", "# One", "+1 card", "- 2 HP", "a_b _c_", "R&D; cut&copy", "<3", "> 5", "[a](b)", "a\\*"),
        *("Pay <P>", "~ and ~~~", "| one | line |", "|x|\n|y|", "1 | 2\n3 | 4", "<table>", "&nonesuch;"),
    ],
)
def test_what_is_not_markup_prints_as_typed(text):
    assert marked(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**Draw**s +1**VP**", "b[Draw]s +1b[VP]"),
        ("A */* with *haste*, **+1/+1** or *1/2* or ***/***", "A */* with i[haste], b[+1/+1] or i[1/2] or ***/***"),
        ("Gets **+X/+X** or **2/2**", "Gets b[+X/+X] or b[2/2]"),
        ("***a** b* **c *d*** **e***f*", "bi[a]i[ b] b[c ]bi[d] b[e]i[f]"),
        ("は**「速攻」**を*持*つ", "はb[「速攻」]をi[持]つ"),
        ("카드 **2장**을", "카드 b[2장]을"),
        ("<B>a <i>b</b> c</i> <u>d</u><s>e</s> x<sup>2</sup>", "b[a ]bi[b]i[ c] u[d]s[e] xr[2]"),
        ("<b>a<br>*b*</b>", "b[a\n]bi[b]"),
        ("~~a~~ <del>b</del>", "s[a] s[b]"),
        ("<p>Fish &amp; chips</p>", "Fish & chips"),
        ('<p class="x">a&nbsp;b</p>\n<P><b>c</b></P>d<p>e', "a\xa0b\nb[c]\nd\ne"),
        ("&lt;b&gt;a&lt;/b&gt; &#42;b&#x2a; &#58;coin: &amp;amp;", "<b>a</b> *b* :coin: &amp;"),
    ],
)
def test_stars_and_tags(text, expected):
    assert marked(text) == expected


@pytest.mark.parametrize("text", ["コスト:coim:を", "จ่าย:coim:", "ادفع:coim:", "Pay :coim:"])
def test_a_misspelt_icon_is_an_error_in_any_script(text):
    with pytest.raises(InputError, match='did you mean "coin"'):
        marked(text)
