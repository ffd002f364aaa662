"""One file from the web, whole and within limits, or an error that says what to do."""

import re
import threading
from concurrent.futures import Future
from http.client import HTTPException, HTTPResponse
from urllib import request
from urllib.error import HTTPError
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from punchboard import __version__
from punchboard.base.problems import InputError

SILENT_SECONDS, MOST_SECONDS = 15, 60

_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)")
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|html|head|body|meta|script|\?xml|!--)", re.IGNORECASE)
_SHARE_IT = 'in Google Sheets, choose Share, and set General access to "Anyone with the link"'
_COPY_IT = "copy the link again from the browser's address bar"


def export_address(link: str, suffix: str) -> str:
    """Where a Google Sheet is to be had as this kind of file, from any link to it. Another link stays as it is."""
    try:
        parts = urlsplit(quote(link, safe="%/:?#[]@!$&'()*+,;="))
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
    except ValueError:
        is_web = False
    if not is_web:
        raise InputError(f'"{link[:100]}" is not a link to a web address', hint=_COPY_IT)
    if not (sheet := _SHEET.match(parts.path)):
        return parts._replace(fragment="").geturl()
    is_published, given = bool(sheet[1]), dict(parse_qsl(f"{parts.query}&{parts.fragment}".replace("?", "&")))
    file_format = {".xlsx": "xlsx", ".tsv": "tsv"}.get(suffix, "csv")
    kept = ("resourcekey",) if file_format == "xlsx" else ("resourcekey", "gid")  # a workbook comes with every sheet
    query = {"output" if is_published else "format": file_format} | {key: given[key] for key in kept if key in given}
    path = f"/spreadsheets/d/e/{sheet[2]}/pub" if is_published else f"/spreadsheets/d/{sheet[2]}/export"
    return parts._replace(path=path, query=urlencode(query), fragment="").geturl()


def download(address: str, limit: int) -> bytes:
    """In a thread, since a server that sends a byte now and then never trips a socket's own time limit."""
    answer: Future[bytes] = Future()

    def fetch() -> None:
        try:
            answer.set_result(_fetched(address, limit))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=fetch, daemon=True).start()
    try:
        return answer.result(MOST_SECONDS)
    except HTTPError as error:
        raise _refusal(error.code) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        reason = (
            "the server stalled, and the download timed out"
            if isinstance(cause, TimeoutError)
            else f"the download failed ({cause})"
        )
        raise InputError(reason, hint="check the connection, and try again") from None


def _fetched(address: str, limit: int) -> bytes:
    opener = request.OpenerDirector()  # with no handler for files or FTP, to which a redirect might lead
    for handler in (
        request.ProxyHandler(),
        request.UnknownHandler(),
        request.HTTPHandler(),
        request.HTTPSHandler(),
        request.HTTPRedirectHandler(),
        request.HTTPDefaultErrorHandler(),
        request.HTTPErrorProcessor(),
    ):
        opener.add_handler(handler)
    opener.addheaders = [("User-Agent", f"Punchboard/{__version__}")]
    response: HTTPResponse
    with opener.open(address, timeout=SILENT_SECONDS) as response:
        is_too_long = (response.length or 0) > limit
        data = b"" if is_too_long else response.read(limit + 1)
        if is_too_long or len(data) > limit:
            raise InputError(
                f"the answer is over the limit of {limit // 10**6} MB", hint="delete unused sheets and pictures"
            )
        if response.length:
            raise InputError("the download broke off before its end", hint="try again")
        if "html" in response.headers.get_content_type() or _WEB_PAGE.match(data):
            raise InputError(
                "the answer is a web page and no table, such as the sign-in page of a private sheet", hint=_SHARE_IT
            )
    return data


def _refusal(status: int) -> InputError:
    if status in (401, 403):
        return InputError(f"the sheet is private (HTTP {status})", hint=_SHARE_IT)
    if status in (400, 404, 410):
        return InputError(f"no sheet was found at this link (HTTP {status})", hint=_COPY_IT)
    return InputError(f"the server refused (HTTP {status})", hint="check the link, or try again later")
