"""Telling a column's role from its heading, and a scratch sheet from its name, in the main languages."""

import re

from punchboard.load.placeholders import slug

# The first role that matches wins, so "Flavour text" is flavour and "Type name" is a type.
_WORDS = {
    "aside": """notes? comments? remarks? todo status done printed tested playtest.* feedback version updated changed
        date author artist credits? prompt brief idea url link source balance ratio avg average total sum check helper
        calc.* old draft notiz(en)? kommentar anmerkung(en)? commentaires? remarques? notas? comentarios? uwagi заметки
        備考 メモ 备注""",
    "picture": """art artwork image img picture pic photo illustration icon emoji symbol file filename graphic sprite
        bild imagen imagem immagine afbeelding obraz картинка 画像 图片 圖片 icone icono תמונה صورة الصورة""",
    "flavour": "flavou?r.* lore quote fluff story zitat citation ambiance cita ambientacion フレーバー",
    "colour": "colou?r farbe couleur colore kleur kolor cor цвет 色 颜色",
    "type": """types? kind category class suit faction element family group school tribe typ kartentyp kategorie
        categorie tipo categoria soort rodzaj тип 種類 タイプ 类型 類型 종류 סוג النوع نوع""",
    "cost": """cost price mana energy kosten preis cout prix coste costo custo precio koszt цена стоимость
        コスト 费用 費用 비용 מחיר עלות التكلفة السعر""",
    "name": """names? title cardname titel kartenname nom titre nombre titulo nome titolo naam namn navn nazwa nimi
        название имя 名前 カード名 名称 名稱 名字 이름 اسم الاسم שם""",
    "rules": """rules? text cardtext effects? ability abilities description desc body action instructions? question
        regeln? regeltext effekt beschreibung fahigkeit texte effet regles? texto efecto efeito reglas?
        descripcion descricao testo effetto descrizione tekst opis efekt текст эффект описание
        効果 テキスト 効果テキスト 效果 描述 효과 설명 תיאור טקסט الوصف النص التأثير""",
}
_PATTERNS = {role: re.compile(rf"(^|-)({'|'.join(words.split())})\d*(-|$)") for role, words in _WORDS.items()}
_SCRATCH = re.compile(
    r"(^|-)(scratch.*|notes?|todo|calc.*|old|backup|archive|unused|cut|ideas?|drafts?|read-?me|instructions|lookups?"
    r"|stats|summary|pivot|balance|changelog|copy|kopie|copie|copia|notizen|alt|brouillon|notas|wip|te?mp)\d*(-|$)"
)


def role_named_by(heading: str) -> str | None:
    words = slug(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:80]))
    if words in ("card", "karte", "carte", "carta"):
        return "name"
    return next((role for role, pattern in _PATTERNS.items() if pattern.search(words)), None)


def is_scratch(sheet: str) -> bool:
    return bool(_SCRATCH.search(slug(sheet)))
