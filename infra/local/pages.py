"""Serves the built site with the headers that CloudFront gives it in the cloud."""

import gzip
import mimetypes
import re
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from urllib.parse import unquote

from websockets import Headers, Request, Response

from infra.contact import CONTACT_FILE
from infra.headers import SECURITY_HEADERS, cache_control, content_security_policy
from infra.preview import with_absolute_preview

BUILT_SITE = Path(__file__).with_name("site")

_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json", ".woff2": "font/woff2"}
_ALREADY_COMPRESSED = (".jpg", ".png", ".woff2")
_HOST = re.compile(r"[A-Za-z0-9.:\[\]_-]{1,260}")


def page(site: Path, request: Request, contact: str = "") -> Response:
    name = unquote(request.path.partition("?")[0]).lstrip("/") or "index.html"
    if name == CONTACT_FILE:
        as_text = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": cache_control(name)}
        return _response(HTTPStatus.OK, {**SECURITY_HEADERS, **as_text}, contact.encode())
    file = _file_in(site, name)
    if file is None:
        return _response(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found\n")
    host = "".join(request.headers.get_all("Host"))
    kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
    headers = {
        **SECURITY_HEADERS,
        "Content-Security-Policy": content_security_policy(
            f"ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
        ),
        "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
        "Cache-Control": cache_control(name),
        "Vary": "Accept-Encoding",
    }
    body = file.read_bytes()
    if name == "index.html" and _HOST.fullmatch(host):
        scheme = "https" if request.headers.get_all("X-Forwarded-Proto") == ["https"] else "http"
        body = with_absolute_preview(body.decode(), f"{scheme}://{host}").encode()
    headers["ETag"] = _tag(body)
    if file.suffix not in _ALREADY_COMPRESSED and "gzip" in "".join(request.headers.get_all("Accept-Encoding")):
        headers["Content-Encoding"], body = "gzip", _gzipped(body)
    if headers["ETag"] in "".join(request.headers.get_all("If-None-Match")):
        return without_body(_response(HTTPStatus.NOT_MODIFIED, headers, body))
    return _response(HTTPStatus.OK, headers, body)


def without_body(response: Response) -> Response:
    return Response(response.status_code, response.reason_phrase, response.headers, b"")


def method_not_allowed() -> Response:
    headers = {"Allow": "GET, HEAD", "Content-Type": "text/plain"}
    return _response(HTTPStatus.METHOD_NOT_ALLOWED, headers, b"Method not allowed\n")


def _file_in(site: Path, name: str) -> Path | None:
    try:
        file = (site / name).resolve()
        return file if file.is_relative_to(site.resolve()) and file.is_file() else None
    except (ValueError, OSError):
        return None


@lru_cache(maxsize=128)
def _tag(body: bytes) -> str:
    """By content, since a rebuilt file may keep its size and its date. Weak, since both encodings share it."""
    return f'W/"{sha256(body).hexdigest()[:16]}"'


@lru_cache(maxsize=128)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body)


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes) -> Response:
    complete = Headers({**headers, "Content-Length": str(len(body)), "Connection": "close"})
    return Response(status.value, status.phrase, complete, body)
