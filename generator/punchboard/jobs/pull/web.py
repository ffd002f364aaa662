"""One file from the web, whole and within limits, or an error that says what to do."""

import re
import ssl
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http.client import HTTPException, HTTPResponse
from urllib import request
from urllib.error import HTTPError, URLError

import truststore

from punchboard.base.problems import InputError
from punchboard.jobs.pull.links import COPY_IT

SILENT_SECONDS, MOST_SECONDS, MOST_WAIT_SECONDS = 15, 60, 30

_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|html|head|body|meta|script|\?xml|!--)", re.IGNORECASE)
_SHARE_IT = 'in Google Sheets, choose Share, and set General access to "Anyone with the link"'


def download(address: str, limit: int) -> bytes:
    """Download at most `limit` bytes. If a busy server names a wait, try again after it, up to MOST_WAIT_SECONDS."""
    waited = 0.0
    while True:
        try:
            return _in_time(address, limit)
        except HTTPError as error:
            if (wait := _wait_asked(error)) is None:
                raise _refusal(error.code) from None
            if (waited := waited + wait) > MOST_WAIT_SECONDS:
                message = f"the server is busy (HTTP {error.code}), and asks for a wait over the limit"
                raise InputError(f"{message} of {MOST_WAIT_SECONDS} s", hint="try again later") from None
            time.sleep(wait)
        except InputError:
            raise
        except (OSError, HTTPException, ValueError) as error:
            raise _failure(error.reason if isinstance(error, URLError) else error) from None


def _wait_asked(error: HTTPError) -> float | None:
    """Return the seconds that a busy server asks to wait. `Retry-After` holds either seconds or a date."""
    asked = error.headers.get("Retry-After", "").strip()
    with suppress(ValueError, OverflowError):
        if error.code in (429, 503):
            return max(1, float(asked) if asked.isdecimal() else parsedate_to_datetime(asked).timestamp() - time.time())
    return None


def _in_time(address: str, limit: int) -> bytes:
    """Download within MOST_SECONDS. It takes a thread, since a trickle of bytes never trips a socket's timeout."""
    answer: Future[bytes] = Future()

    def fetch() -> None:
        try:
            answer.set_result(_fetched(address, limit))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=fetch, daemon=True).start()
    return answer.result(MOST_SECONDS)


def _fetched(address: str, limit: int) -> bytes:
    opener = request.OpenerDirector()  # with no handler for files or FTP, to which a redirect might lead
    for handler in (
        request.ProxyHandler(),
        request.UnknownHandler(),
        request.HTTPHandler(),
        request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
        request.HTTPRedirectHandler(),
        request.HTTPDefaultErrorHandler(),
        request.HTTPErrorProcessor(),
    ):
        opener.add_handler(handler)
    opener.addheaders = [("User-Agent", "Punchboard")]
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


def _failure(cause: object) -> InputError:
    if isinstance(cause, ssl.SSLCertVerificationError):
        hint = "check the link and this computer's clock, or try another network"
        return InputError(
            f"the server's certificate is not trusted ({getattr(cause, 'verify_message', cause)})", hint=hint
        )
    is_stalled = isinstance(cause, TimeoutError)
    reason = "the server stalled, and the download timed out" if is_stalled else f"the download failed ({cause})"
    return InputError(reason, hint="check the connection, and try again")


def _refusal(status: int) -> InputError:
    if status in (401, 403):
        return InputError(f"the sheet is private (HTTP {status})", hint=_SHARE_IT)
    if status in (400, 404, 410):
        return InputError(f"no sheet was found at this link (HTTP {status})", hint=COPY_IT)
    if status == 429:
        return InputError("the server is busy (HTTP 429)", hint="try again in a minute")
    return InputError(f"the server refused (HTTP {status})", hint="check the link, or try again later")
