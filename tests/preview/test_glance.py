"""The deck at a glance, and folded pieces, in a real headless browser."""

from collections import Counter

from playwright.sync_api import expect

from browser_support import button, pixels, share_of

CARDS = """\
id,count,type,cost,gold,weight
imp,6,Beast,1,5,"0,5"
ogre,1,Beast,4,"1,200",1.5
bolt,2,Spell,1.0,90,
wish,1,<b>Rite</b>,X,,2
"""
DECK = """\
templates: {plain: {shape: {rect: [20, 30]}}}
components:
  - {kind: card, id: marker, template: plain}
  - {kind: card, id: cards, template: plain, data: cards.csv}
"""
DIE = """\
templates:
  die: {shape: {die: 18}, background: "#ff0000", panels: {top: {background: "#0000ff"}, back: {background: "#00ff00"}}}
components: [{kind: card, id: die, template: die}]
"""


def expect_bars(page, chart, *labels):
    bars = page.locator(f"#deck-{chart}-bars button")
    expect(bars).to_have_count(len(labels))
    assert bars.evaluate_all("bars => bars.map(bar => bar.ariaLabel.replace(/ pieces?,.*/, ''))") == list(labels)


def test_counts_and_charts_count_copies_and_a_hand_is_dealt_from_them(page, write):
    write("cards.csv", CARDS)
    write("game.yaml", DECK)
    expect(page.locator("#tally")).to_have_text("5 designs, 11 pieces")
    button(page, "Deck").click()
    expect_bars(page, "counts", "Beast: 7", "Spell: 2", "<b>Rite</b>: 1")
    page.get_by_label("Chart").select_option("cost")
    expect_bars(page, "chart", "1: 8", "2: 0", "3: 0", "4: 1", "X: 1")
    expect(page.locator("#deck-mean")).to_have_text("average 1.33, total 12")
    page.get_by_label("Chart").select_option("weight")
    expect_bars(page, "chart", "0.5: 6", "1: 0", "1.5: 1", "2: 1", "blank: 2")
    page.get_by_label("Chart").select_option("gold")
    gap = (f"{start} to {start + 199}: 0" for start in range(200, 1200, 200))
    expect_bars(page, "chart", "0 to 199: 8", *gap, "1200 to 1399: 1", "blank: 1")

    cells = page.locator(".cell")
    page.get_by_label("Hand").select_option("15")
    assert Counter(cells.all_inner_texts()) == {"imp": 6, "ogre": 1, "bolt": 2, "wish": 1}
    page.get_by_label("Hand").select_option("9")
    hands = set()
    for _ in range(5):
        button(page, "Deal again").click()
        hands.add(hand := tuple(cells.all_inner_texts()))
    assert len(hands) > 1
    write("cards.csv", CARDS.replace("Spell", "Beast"))
    expect_bars(page, "counts", "Beast: 9", "<b>Rite</b>: 1")
    assert tuple(cells.all_inner_texts()) == hand

    page.get_by_label("Search").fill("cost:1")
    button(page, "Beast: 6 pieces, 100%").click()
    expect(cells).to_have_text(["imp ×6"])
    cells.last.click()
    expect(page.locator("#zoom-id")).to_have_text("imp")
    expect(page.locator("#deck")).to_be_hidden()


def test_a_die_is_shown_folded_with_its_size_in_the_preview_and_the_review(page, write, run, open_page, tmp_path):
    write("game.yaml", DIE)
    run("review", "game.yaml", "-o", "review.html", "--dpi", 60, "--guides")
    for shown in page, open_page((tmp_path / "review.html").as_uri()):
        expect(shown.locator("#table h2")).to_have_count(1)
        expect(shown.locator("#table h2")).to_contain_text("18 × 18 × 18 mm, folded")
        folded, flat = (pixels(shown.locator(f"#table [data-tag={tag}] img")) for tag in ("folded", "flat"))
        assert share_of(folded, (255, 0, 0)) > 2 * share_of(folded, (0, 0, 255)) > 0.1
        assert share_of(folded, (0, 255, 0)) == 0 < share_of(flat, (0, 255, 0))
