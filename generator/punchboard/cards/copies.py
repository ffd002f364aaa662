"""Recognising the column that has the number of copies, by its heading and its cells."""

import re
from collections.abc import Sequence

from punchboard.base.problems import InputError
from punchboard.kit.component import parse_count
from punchboard.load.nodes import Text
from punchboard.load.placeholders import slug

_COPIES = (
    "counts?|cnt|qty|qt[ea]|qtd|qnty|quantit(y|ies|e|a)|quantidade|cop(ies|ie|ias)|duplicat(es|ions?)|exemplaires|exemplare[ns]?"
    "|ejemplares|cant(idad)?|anzahl|menge|stuck(zahl)?|kopien|kopier|kopii|aantal|antall?|ilosc|pocet|maara|kpl|darab"
    "|количество|кол-во|копий|枚数|数量|张数|張數|수량|매수|份数|份數"
    "|adet|jumlah|mnozstvi|кількість|ποσότητα|จำนวน|כמות|עותקים|(ال)?(عدد|كمية)|تعداد"
)
_NUMBER = "number|num|no|nr|nb|n|nombre|numero|nummer|liczba|amount|total|how-many"
_CARDS = "cards?|deck|karten|cartes|cartas|carte|kaarten|kart|tiles?|tokens?|print"
_DECK = "paquet|mazo|baraja|baralho|mazzo|stapel|talii|balicku|колоде|колоді"
_LINK = "(of|in|in-the|per|to|de|d|di|der|im|w|v|в|en|en-el|no|nel|dans-le|par|por|pro)-?"
_PLAIN = re.compile(
    rf"(({_CARDS})-?)?(({_NUMBER}|{_COPIES})-({_LINK})?)?({_COPIES})(-({_LINK})?({_CARDS}|{_DECK}))?"
    rf"|({_NUMBER})-({_LINK})?(cards|karten|cartes|cartas|carte|deck|print|{_DECK})|({_LINK})(copies|cards|deck)|how-many"
)
_DOUBTFUL = re.compile(
    rf"{_NUMBER}|freq(uency)?|repeat|times|multi(plier)?|copy|instances|stock|supply|x|({_COPIES})-.*|"
)


def is_plainly_copies(heading: str) -> bool:
    return bool(_PLAIN.fullmatch(slug(heading[:60]).replace("º", "o")))


def may_be_copies(heading: str, cells: Sequence[Text]) -> bool:
    """Whether a vague heading such as `Number` or `#` is over whole numbers that do not just count the rows."""
    if not _DOUBTFUL.fullmatch(slug(heading[:60])) or (not slug(heading) and "#" not in heading) or first_misfit(cells):
        return False
    numbers = list(map(copies_in, cells))
    return not is_serial(numbers) and any(number != 1 for number in numbers)


def is_serial(numbers: Sequence[int]) -> bool:
    """Whether the numbers rise with few gaps, as row numbers do."""
    return len(numbers) > 2 and numbers == sorted(set(numbers)) and numbers[-1] - numbers[0] < 1.5 * len(numbers) - 1


def copies_in(cell: Text) -> int:
    """The number in a cell such as `3`, `3x` or `x3`."""
    if len(cell) < 4 and cell.isdecimal():  # the usual case, made quick
        return int(cell)
    return parse_count(Text.at(cell.strip("xX× ") or cell, cell.where))


def is_no_copies(cell: Text | None) -> bool:
    return cell is not None and not first_misfit([cell]) and copies_in(cell) == 0


def first_misfit(cells: Sequence[Text]) -> Text | None:
    """The first cell that cannot be read as a number of copies."""
    for cell in cells:
        try:
            copies_in(cell)
        except InputError:
            return cell
    return None
