import gzip
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from socket import create_connection

import pytest
from websockets import Headers, Request

from infra.headers import SECURITY_HEADERS
from infra.local.pages import page
from tests.support.local_server import HOST, PATIENCE, serving

PAGE, SCRIPT = b"<!doctype html><title>Planchistes</title>", b"console.log('vent')"
FROM_A_BROWSER = b"GET / HTTP/1.1\r\nHost: plage.test\r\nConnection: keep-alive\r\n\r\n"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="module")
def port(root):
    site = root / "site"
    (site / "assets").mkdir(parents=True)
    (site / "index.html").write_bytes(PAGE)
    (site / "assets" / "app-0123abcd.js").write_bytes(SCRIPT)
    (root / "site-private.txt").write_text("private")
    (site / "link.txt").symlink_to(root / "site-private.txt")
    with serving(root / "data", site=site) as port:
        yield port


@pytest.fixture
def get(root, port):
    def get(path, **headers):
        with closing(HTTPConnection(HOST, port, timeout=PATIENCE)) as connection:
            connection.request("GET", path.format(root=root), headers=headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    return get


@pytest.mark.parametrize("connection", ["close", "keep-alive"])
@pytest.mark.parametrize("path", ["/", "/index.html", "/?from=chat"])
def test_the_page_is_served_with_the_security_headers_and_never_cached(get, path, connection):
    status, headers, body = get(path, Connection=connection)
    assert (status, headers["Content-Type"], body) == (200, "text/html; charset=utf-8", PAGE)
    assert {name: headers[name] for name in SECURITY_HEADERS} == SECURITY_HEADERS
    assert "no-cache" in headers["Cache-Control"]


@pytest.mark.parametrize(
    ("sent", "pages"),
    [
        (FROM_A_BROWSER, 1),
        (FROM_A_BROWSER * 2, 0),
        (FROM_A_BROWSER.replace(b"Host:", b"Host"), 0),
    ],
    ids=["alone", "pipelined", "malformed"],
)
def test_only_a_sound_request_gets_the_page_and_no_connection_stays_open(port, sent, pages):
    with create_connection((HOST, port), timeout=PATIENCE) as connection, connection.makefile("rb") as replies:
        connection.sendall(sent)
        assert replies.read().count(PAGE) == pages


def test_an_asset_is_kept_for_good_and_compressed_on_request(get):
    _, headers, body = get("/assets/app-0123abcd.js", **{"Accept-Encoding": "br, gzip"})
    assert (headers["Content-Type"], headers["Content-Encoding"]) == ("text/javascript; charset=utf-8", "gzip")
    assert "immutable" in headers["Cache-Control"]
    assert gzip.decompress(body) == SCRIPT


def test_a_page_that_the_phone_has_is_not_sent_again_until_it_is_rebuilt(tmp_path):
    def get(**headers):
        return page(tmp_path, Request("/", Headers(headers)))

    (tmp_path / "index.html").write_bytes(PAGE)
    first = get()
    again = get(**{"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.body, again.headers) == (304, b"", first.headers)
    (tmp_path / "index.html").write_bytes(PAGE.upper())
    rebuilt = get(**{"If-None-Match": first.headers["ETag"]})
    assert (rebuilt.status_code, rebuilt.body) == (200, PAGE.upper())


def test_the_policy_names_the_socket_of_a_sound_host_and_of_no_other(get):
    assert "ws://plage.test:8000" in get("/", Host="plage.test:8000")[1]["Content-Security-Policy"]
    assert "plage" not in get("/", Host="plage; script-src *")[1]["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path",
    [
        "/missing.js",
        "/assets",
        "/../site-private.txt",
        "/%2e%2e/site-private.txt",
        "/assets/..%2f..%2fsite-private.txt",
        "/../data/planchistes.sqlite",
        "/{root}/site-private.txt",
        "/link.txt",
        "/index.html%00",
        "//[",
        pytest.param("/" + "a" * 5000, id="long"),
    ],
)
def test_nothing_but_the_files_of_the_site_is_served(get, path):
    status, _, body = get(path)
    assert (status, body) == (404, b"Not found\n")


def test_head_gets_the_headers_of_get_and_no_body(get, port):
    with create_connection((HOST, port), timeout=PATIENCE) as connection, connection.makefile("rb") as replies:
        connection.sendall(b"HE")
        connection.sendall(b"AD / HTTP/1.1\r\nHost: plage.test\r\n\r\n")
        head, _, body = replies.read().partition(b"\r\n\r\n")
    assert (head.split(b"\r\n")[0], body) == (b"HTTP/1.1 200 OK", b"")
    assert f"Content-Length: {len(get('/')[2])}".encode() in head


@pytest.mark.parametrize(("method", "size"), [("POST", 400_000), ("POST", 0), ("DELETE", 0)])
@pytest.mark.parametrize("path", ["/", "/ws"])
def test_any_other_method_is_refused_by_name(port, method, size, path):
    with closing(HTTPConnection(HOST, port, timeout=PATIENCE)) as connection:
        connection.request(method, path, bytes(size))
        response = connection.getresponse()
        assert (response.status, response.headers["Allow"]) == (405, "GET, HEAD")


@pytest.mark.parametrize(
    ("headers", "origin"),
    [
        ({"Host": "192.168.1.20:8000"}, "http://192.168.1.20:8000"),
        ({"Host": "plage.test", "X-Forwarded-Proto": "https"}, "https://plage.test"),
        ({"Host": "plage.test", "X-Forwarded-Proto": "javascript"}, "http://plage.test"),
        ({"Host": 'plage.test"><b>'}, ""),
        ({"Host": "a" * 300}, ""),
        ({}, ""),
    ],
)
def test_the_preview_picture_is_at_the_requests_host_if_that_is_a_host(headers, origin):
    sources = Path(__file__).parents[3] / "frontend"
    body = page(sources, Request("/", Headers(headers))).body.decode()
    assert f'<meta property="og:image" content="{origin}/preview.jpg" />' in body
    assert (sources / "public" / "preview.jpg").is_file()
