"""The preview's HTTP server, which answers only on this machine, and only to those who know its token."""

import os
import re
import secrets
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import quote

from punchboard.base.problems import InputError
from punchboard.preview.edit_routes import answer
from punchboard.preview.editor import Editor
from punchboard.preview.routes import Reply
from punchboard.preview.studio import Studio
from punchboard.preview.watch import follow

HOST = "127.0.0.1"
DEFAULT_PORT = 8420

_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PICTURE_POLICY = "default-src 'none'; img-src data:; frame-ancestors 'none'; sandbox"  # photos are embedded in SVG
_FORBIDDEN = Reply(b"Open the whole address that punchboard preview printed.", "txt", HTTPStatus.FORBIDDEN)
_MOST_POSTED_BYTES = 200_000
_MOST_PICTURE_BYTES = 70_000_000  # 50 MB, in base64
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with "no-referrer", a browser may post no origin
    "X-Content-Type-Options": "nosniff",
}


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use

    def __init__(self, studio: Studio, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.editor, self.port = Editor(studio), self.server_address[1]
        # Any other name means that a web page has pointed its own domain at this machine.
        names = HOST, "localhost"
        self.hosts = {f"{name}:{self.port}" for name in names} | set(names if self.port == 80 else ())
        self.token = secrets.token_urlsafe(24)
        # Other accounts can read a browser's command line, so it is started with a ticket that works once.
        self.tickets: set[str] = set()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # browsers drop what they no longer need
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        server, (token, slash, rest) = self.server, self.path[1:].partition("/")
        has_token = self._is_token(token)
        if not (self._is_from_page(is_link=not rest) and (has_token or token in server.tickets)):
            self._send(_FORBIDDEN)
        elif has_token and slash:
            self._send(answer(server.editor, f"/{rest}"))
        else:
            server.tickets.discard(token)
            self._send(Reply(b"", "txt", HTTPStatus.SEE_OTHER), Location=f"/{server.token}/")

    def do_POST(self) -> None:
        (token, _, rest), length = self.path[1:].partition("/"), self.headers.get("Content-Length", "")
        has_origin = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        most = _MOST_PICTURE_BYTES if rest.startswith("edits/picture?") else _MOST_POSTED_BYTES
        if not (self._is_from_page() and self._is_token(token) and has_origin):
            self._send(_FORBIDDEN, Connection="close")
        elif not re.fullmatch("[0-9]{1,9}", length) or int(length) > most:
            self._send(Reply(b"Too long.", "txt", HTTPStatus.REQUEST_ENTITY_TOO_LARGE), Connection="close")
        else:
            self._send(answer(self.server.editor, f"/{rest}", self.rfile.read(int(length))))

    def _is_token(self, typed: str) -> bool:
        return secrets.compare_digest(typed.encode(), self.server.token.encode())

    def _is_from_page(self, *, is_link: bool = False) -> bool:
        """Another site may link to the page, but may ask for nothing else."""
        is_local = self.headers.get("Host", "").lower() in self.server.hosts
        return is_local and (is_link or self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin"))

    def _send(self, reply: Reply, **more_headers: str) -> None:
        self.send_response(reply.status)
        policy = _PICTURE_POLICY if reply.kind == "svg" else _PAGE_POLICY
        headers = {"Content-Type": reply.content_type, "Content-Length": str(len(reply.body)), **_HEADERS}
        headers |= more_headers
        headers["Content-Security-Policy"] = policy
        if reply.file_name:
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(reply.file_name, safe='')}"
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, since the page polls several times a second."""


@contextmanager
def serving(studio: Studio, port: int | None = None, open_page: Callable[[str], object] | None = None) -> Iterator[str]:
    """Serve and follow the files for the length of a `with` block, which gets the page's address."""
    studio.attempt({})  # learns the themes on offer, and the files to follow
    stop = threading.Event()
    with _listen(studio, port) as server:
        threads = (
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True),
            threading.Thread(target=follow, args=(lambda: studio.stamps, studio.notice_changes, stop), daemon=True),
        )
        for thread in threads:
            thread.start()
        try:
            if open_page:
                server.tickets.add(ticket := secrets.token_urlsafe(24))
                # A browser in the terminal would not return until it is closed.
                threading.Thread(target=open_page, args=(f"http://{HOST}:{server.port}/{ticket}",), daemon=True).start()
            yield f"http://{HOST}:{server.port}/{server.token}/"
        finally:
            stop.set()
            server.shutdown()
            for thread in threads:
                thread.join()


def _listen(studio: Studio, port: int | None) -> _Server:
    try:
        return _Server(studio, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(studio, 0)
        message = f"cannot listen on port {port}: {error.strerror or error}"
        raise InputError(message, hint="leave out --port, and a free one is found" if port else None) from None
