"""From the link that a person copies to the address that gives its table."""

import re
from urllib.parse import SplitResult, parse_qsl, quote, urlencode, urlsplit

from punchboard.base.problems import InputError

COPY_IT = "copy the link again from the browser's address bar"

_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(/gviz/tq)?")
_DRIVE_FILE = re.compile(r"(?:/a/[^/]+)?/file(?:/u/\d+)?/d/([\w-]+)(?:/(?:view|edit|preview)?)?")


def export_address(link: str, suffix: str) -> str:
    """Return the address that downloads a Drive file, or a Google Sheet as a `suffix` file. Other links are kept."""
    try:
        parts = urlsplit(quote(link, safe="%/:?#[]@!$&'()*+,;="))
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
    except ValueError:
        is_web = False
    if not is_web:
        raise InputError(f'"{link[:100]}" is not a link to a web address', hint=COPY_IT)
    query, fragment = (dict(parse_qsl(each.replace("?", "&"))) for each in (parts.query, parts.fragment))
    if drive := _DRIVE_FILE.fullmatch(parts.path):
        return _address(parts, "/uc", {"export": "download", "id": drive[1]} | _picked(query, "resourcekey"))
    if not (sheet := _SHEET.match(parts.path)):
        return parts._replace(fragment="").geturl()
    file_format = {".xlsx": "xlsx", ".tsv": "tsv"}.get(suffix, "csv")
    base = f"/spreadsheets/d/{sheet[1] or ''}{sheet[2]}"
    given = query | _picked(fragment, "gid", "resourcekey")
    if sheet[3]:  # a gviz link, which is the only kind that can choose a tab by its name
        if file_format == "csv":
            return _address(parts, f"{base}/gviz/tq", given | {"tqx": "out:csv"})
        if _picked(given, "sheet", "gid", "range", "tq"):
            raise InputError("this link gives part of a workbook, and only as CSV", hint="write data: cards.csv")
    # The selected cells in a link for editing are ignored. So is its tab for XLSX, which brings the whole workbook.
    is_download = parts.path[sheet.end() :].startswith(("/export", "/pub"))
    has_one_tab = file_format != "xlsx" or given.get("single") == "true" or (is_download and "range" in given)
    kept = ["resourcekey", *["gid"] * has_one_tab, *["single", "range"] * (has_one_tab and is_download)]
    path, key = ("pub", "output") if sheet[1] else ("export", "format")
    return _address(parts, f"{base}/{path}", {key: file_format} | _picked(given, *kept))


def _picked(given: dict[str, str], *keys: str) -> dict[str, str]:
    return {key: given[key] for key in keys if key in given}


def _address(parts: SplitResult, path: str, query: dict[str, str]) -> str:
    return parts._replace(path=path, query=urlencode(query, safe=":", quote_via=quote), fragment="").geturl()
