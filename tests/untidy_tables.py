"""Tables in ten designers' styles. Each function saves one, and returns its name and its number of cards."""

from PIL import Image, ImageDraw

from cards_support import workbook


def _text(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return name


def _book(folder, name, **sheets):
    book = workbook([])
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title.replace("_", " "))
        for row in rows:
            page.append(row)
    book.save(folder / name)
    return name


def duel(folder):
    """A title, sums, a scratch sheet first, an expansion with a column more, and some paintings."""
    (folder / "Art").mkdir()
    for name, color in (("ember_drake", "#d9632b"), ("Tide-Caller", "#2b8fd9"), ("moss golem", "#5a9b3c")):
        picture = Image.linear_gradient("L").resize((900, 700)).convert("RGB")
        ImageDraw.Draw(picture).ellipse((250, 150, 650, 550), color)
        picture.save(folder / "Art" / f"{name}.jpg")
    head = ["#", "Card Name", "Qty", "Card Type", "Mana Cost", "ATK", "DEF", "Rules Text", "Flavor Text", "Notes"]
    base = [
        ["Duel of Embers", "draft 7"],
        [],
        head,
        [
            1,
            "Ember Drake",
            3,
            "Creature",
            4,
            5,
            3,
            "**Flying.** Deal 2 damage when it enters.",
            "It naps in ovens.",
            "OP?",
        ],
        [2, "Tide Caller", 2, "Creature", 2, 1, 4, "Draw a card, then discard a card."],
        [3, "Moss Golem", 1, "Creature", 0, 0, 6, "Cannot attack.", "Slow and steady."],
        [4, "Fireball", 4, "Spell", "X", None, None, "Deal X damage to any target."],
        [None, "Total", 10],
    ]
    more = [[*head, "Rarity"], [5, "Mirror Trap", 2, "Trap", 1, None, None, "Copy the next spell.", None, None, "Rare"]]
    return _book(
        folder, "duel.xlsx", Scratch=[["name", "cost"], ["idea", 1], ["other", 2]], Base=base, Expansion=more
    ), 12


def markt(folder):
    """German, from Excel on Windows, with tick boxes dragged down."""
    rows = [
        "Kartenname;Anzahl;Typ;Kosten;Siegpunkte;Beschreibung;Fertig?;;",
        "Bäckerei;4;Gebäude;2;1;Tausche ein Getreide gegen zwei Brote.;WAHR;;",
        "Große Mühle;2;Gebäude;3,5;2;Die Getreideverarbeitungsanlage läuft in jeder Runde.;FALSCH;;zu stark?",
        "Händlerin;3;Person;1;0;Verkaufe eine Ware für 2 €.;WAHR;;",
        *[";;;;0;;FALSCH;;"] * 3,
    ]
    return _text(folder, "Karten (neu).csv", "\r\n".join(rows), "cp1252"), 9


def party(folder):
    """No header and no names: only a question on each line."""
    lines = [
        "What would you never take to a desert island?",
        "Who here would survive longest, and why?",
        "Sing the last thing you typed.",
    ]
    return _text(folder, "prompts.txt", "\n".join(lines)), 3


def wide(folder):
    """Thirty columns, two of them without a heading and two with the same, and a broken formula."""
    head = [
        "ID",
        None,
        "Unit",
        "Faction",
        "HP",
        "Move",
        "Range",
        "Armour piercing",
        "Morale",
        "Upkeep",
        "Ability",
        "Ability",
        None,
    ]
    head += [f"calc {n}" for n in range(17)]
    units = ("Pikemen", "Longbows", "Knights", "Ballista", "Scouts", "Militia")
    rows = [
        [
            n // 2,
            "x",
            unit,
            "North" if n % 2 else "South",
            3 + n,
            2,
            "#REF!" if n == 1 else "1-3",
            0,
            7,
            1,
            "Charge: +1 damage after moving.",
            "Steady",
            None,
            *range(17),
        ]
        for n, unit in enumerate(units)
    ]
    return _book(folder, "army.xlsx", Units=[head, *rows], Empty=[]), 6


def snacks(folder):
    """Emoji, colours and no text."""
    return _text(
        folder,
        "s.csv",
        "emoji,title,colour,points,copies\n🍕,Pizza,tomato,3,2\n🥦,Broccoli,#3a8,-1,3\n🍩,Doughnut 🎉,hotpink,2,",
    ), 6


def saga(folder):
    """Tabs, speech, typed breaks, what looks like markup, and one very long cell."""
    rows = [
        "Event\tWhat happens\tQuote",
        'The Storm\tLose {1} ship.%nRoll 1d6 :skul: times.\t"Hold on," she said.',
        f"The Long Winter\t{'The snow falls, and each player must feed their people or lose them. ' * 20}\t",
    ]
    return _text(folder, "events.tsv", "\n".join(rows)), 2


def yokai(folder):
    """Japanese, in UTF-16."""
    rows = [
        "カード名\t枚数\t種類\tコスト\t攻撃力\t効果",
        "河童\t2\t妖怪\t3\t4\t川のそばにいるとき、カードを１枚引く。",
        "お守り\t3\t道具\t1\t\t次のダメージを防ぐ（一度だけ）。",
    ]
    return _text(folder, "妖怪.csv", "\n".join(rows), "utf-16"), 5


def voyage(folder):
    """French with a translation, a doubtful count, and files that are not there."""
    rows = [
        "Nom,Nom (en),Nombre,Catégorie,Image,Effet,Effet (en)",
        'Vieille carte,Old map,2,Objet,carte.png,"Regardez deux tuiles, gardez-en une.",Look at two tiles.',
        "Tempête,Storm,5,Événement,tempete.png,Chaque navire recule d’une case.,Every ship falls back.",
    ]
    return _text(folder, "cartes.csv", "\n".join(rows), "utf-8-sig"), 2


def dungeon(folder):
    """Two sheets of different cards, and one of lists."""
    heroes = [
        ["Имя", "Кол-во", "Сила", "Ум", "Описание"],
        ["Воин", 1, 5, 1, "Бьёт первым."],
        ["Ведьма", 2, 1, 5, "Смотрит верхнюю карту колоды."],
    ]
    loot = [
        ["Item name", "Count", "Price", "Effect"],
        ["Potion", 5, 10, "Heal 3."],
        ["Cursed ring 𓀀\U000f0abc", 1, 250, "Lose a turn."],
    ]
    return _book(folder, "d.xlsm", Heroes=heroes, Loot=loot, Lists=[["a", "b"], [1, 2], [3, 4]]), 9


def numbers(folder):
    """Nothing but figures and suits."""
    rows = (f"{suit},{value}" for suit in ("Suns", "Moons") for value in range(3))
    return _text(folder, "n.csv", "\n".join(["suit,value", *rows])), 6


TABLES = [duel, markt, party, wide, snacks, saga, yokai, voyage, dungeon, numbers]
