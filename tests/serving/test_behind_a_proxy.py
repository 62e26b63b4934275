"""Behind real nginx and Caddy, configured by the very block and file that docs/hosting.md gives."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from app.pictures.qr import draw_qr
from tests.programs import free_port, require_program
from tests.rooms.guests import Guest, make_room, marking
from tests.server import environment, running_server
from tests.sets.clubs import make
from tests.sync.devices import write

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
# Caddy stays on loopback, and signs its own certificates with a root that it installs nowhere.
CADDY_OPTIONS = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
}
"""
TEMPORARY_PATHS = "".join(
    f"{kind}_temp_path .;" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
)


@contextmanager
def nginx_in_front(folder, upstream, changed=str):
    program, port = require_program("nginx", "/usr/sbin"), free_port()
    location = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)[1]
    location = changed(location).replace("http://127.0.0.1:8000", upstream)
    site = f"access_log off; {TEMPORARY_PATHS} server {{ listen 127.0.0.1:{port}; {location} }}"
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ {site} }}"
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            nginx.terminate()


@contextmanager
def caddy_in_front(folder, upstream):
    """Answers over HTTPS to 127.0.0.1 and to atlas.test. Clients trust it until the block ends."""
    program, port = require_program("caddy"), free_port()
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + CADDYFILE.read_text(encoding="utf-8"))
    variables = environment(
        ATLAS_DOMAIN=f"127.0.0.1:{port}, atlas.test:{port}",
        ATLAS_UPSTREAM=upstream.removeprefix("http://"),
        XDG_CONFIG_HOME=folder,
        XDG_DATA_HOME=folder,
    )
    with (
        subprocess.Popen([program, "run"], cwd=folder, env=variables) as caddy,
        pytest.MonkeyPatch.context() as patch,
    ):
        try:
            patch.setenv("SSL_CERT_FILE", str(folder / "caddy/pki/authorities/local/root.crt"))
            url, deadline = f"https://127.0.0.1:{port}", time.monotonic() + 60
            while not answers(url):
                assert caddy.poll() is None, "Caddy stopped"
                assert time.monotonic() < deadline, "Caddy has no certificate"
                time.sleep(0.05)
            yield url
        finally:
            caddy.kill()


def answers(url):
    try:
        with httpx.Client(transport=httpx.HTTPTransport()) as client:
            return client.get(f"{url}/healthz").is_success
    except (OSError, httpx.TransportError):
        return False


def visitor(url, address="127.0.0.1"):
    """Retries cover the moment before nginx listens."""
    return httpx.Client(
        base_url=url, timeout=120, transport=httpx.HTTPTransport(local_address=address, retries=8)
    )


def claim_statuses(client, root="/atlas"):
    """Of one more claim than the rate limit allows, each of which makes up another sender."""
    body = {"receipt": "", "name": "Ada"}
    return [
        client.post(f"{root}/api/records", json=body, headers={"X-Forwarded-For": made_up}).status_code
        for made_up in ["192.0.2.1", "192.0.2.2", "192.0.2.3"]
    ]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"ATLAS_TRUSTED_PROXIES": "127.0.0.1", "ATLAS_RATE_LIMIT": 2}
    with running_server(
        tmp_path_factory.mktemp("data"), args=["--root-path", "/atlas"], **settings
    ) as server:
        yield f"http://127.0.0.1:{server.port}"


@pytest.fixture(scope="module")
def whole_server(tmp_path_factory):
    settings = {"ATLAS_TRUSTED_PROXIES": "127.0.0.1", "ATLAS_RATE_LIMIT": 2}
    with running_server(tmp_path_factory.mktemp("data"), **settings) as server:
        yield server.url
        assert server.log == ""


@pytest.fixture(params=["nginx", "Caddy"])
def site_url(request, tmp_path):
    """The site as the guide sets it up: under a sub-path behind nginx, and a whole domain behind Caddy."""
    in_front, root = (nginx_in_front, "/atlas") if request.param == "nginx" else (caddy_in_front, "")
    server = request.getfixturevalue("server" if root else "whole_server")
    with in_front(tmp_path, server) as url:
        yield url + root


@pytest.mark.parametrize("upstream_path", ["", "/"], ids=["passed on", "stripped"])
def test_everything_that_the_pages_refer_to_is_under_the_sub_path(server, tmp_path, upstream_path):
    with nginx_in_front(tmp_path, server + upstream_path) as url, visitor(url) as client:
        pages = [client.get(f"/atlas{path}").raise_for_status().text for path in ["/", "/nanro/1", "/docs"]]
        paths = set(re.findall(r'(?:href|src)="(/[^"#]*)', "".join(pages)))
        assert any(path.startswith("/atlas/static/") for path in paths)
        for path in paths:
            assert path.startswith("/atlas/")
            assert client.get(path, follow_redirects=True).status_code == 200
        assert f'"og:image" content="{url}/atlas/internal/preview.png"' in pages[1]


def test_a_preview_has_the_scheme_that_the_trusted_proxy_reports(server):
    headers = {"Host": "example.org", "X-Forwarded-Proto": "https"}
    with visitor(server) as proxy:
        assert '"https://example.org/atlas/nanro/1"' in proxy.get("/atlas/nanro/1", headers=headers).text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
def test_forwarded_addresses_count_only_from_the_trusted_proxy(server, tmp_path):
    with (
        nginx_in_front(tmp_path, server) as url,
        visitor(url, "127.0.0.2") as one,
        visitor(url, "127.0.0.3") as other,
        visitor(server, "127.0.0.4") as direct,
    ):
        for client in (one, other, direct):
            assert claim_statuses(client) == [403, 403, 429]


def test_a_room_works_through_the_proxy(site_url):
    with visitor(site_url) as client:
        path, origin = make_room(client), site_url.removesuffix("/atlas")
        with Guest(path).over(origin) as one, Guest(path).over(origin) as other:
            assert one.do(marking("a", c0="#")) == "#????????"
            assert other.sees("#????????")


def test_two_devices_sync_large_entries_through_the_proxy(site_url):
    def ask(client, route, **body):
        return client.post(f"/internal/sync/{route}", json=body).raise_for_status().json()

    writes = [write(f"draft:{name}", filler=name * 300_000) for name in "abc"]
    with visitor(site_url) as phone, visitor(site_url) as laptop:
        ask(phone, "start", device="Phone")
        ask(laptop, "join", code=ask(phone, "code")["code"], device="Laptop")
        assert len(ask(phone, "exchange", since=0, writes=writes)["accepted"]) == 3
        received, reply = [], {"cursor": 0, "more": True}
        while reply["more"]:
            reply = ask(laptop, "exchange", since=reply["cursor"], writes=[])
            received += [entry["text"] for entry in reply["entries"]]
        assert sorted(received) == [sent["text"] for sent in writes]
        assert {cookie.secure for cookie in laptop.cookies.jar} == {site_url.startswith("https")}


def test_a_set_and_the_qr_code_in_its_booklet_lead_to_the_public_address(site_url):
    url = site_url.removesuffix("/atlas")
    public = url.replace("127.0.0.1", "atlas.test")
    with visitor(site_url) as client:
        path = make(client, ["nanro-001"]).json()["path"]
        first = re.search(f'href="({path}/[0-9a-f]+)"', client.get(url + path).text)[1]
        assert client.get(url + first).status_code == 200
        booklet = client.get(f"{url}{path}/print", headers={"Host": public.partition("//")[2]})
        assert draw_qr(public + first).path in booklet.text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
def test_each_player_behind_the_proxy_has_their_own_limit_and_cannot_name_another(site_url):
    for address in ["127.0.0.5", "127.0.0.6"]:
        with visitor(site_url, address) as client:
            assert claim_statuses(client, root="") == [403, 403, 429]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
@pytest.mark.parametrize("forwarded", ["$remote_addr", "$proxy_add_x_forwarded_for"])
def test_a_client_inside_the_trusted_range_cannot_name_its_own_address(tmp_path, forwarded):
    with (
        running_server(
            tmp_path, ATLAS_ROOT_PATH="/atlas", ATLAS_TRUSTED_PROXIES="127.0.0.0/8", ATLAS_RATE_LIMIT=2
        ) as server,
        nginx_in_front(
            tmp_path,
            f"http://127.0.0.1:{server.port}",
            lambda block: block.replace("$remote_addr", forwarded),
        ) as url,
        visitor(url, "127.0.0.2") as client,
    ):
        assert claim_statuses(client) == [403, 403, 429]
        assert server.log == ""


def test_a_host_header_that_nginx_leaves_out_is_not_missed(server, tmp_path):
    def as_over_http3(block):
        return re.sub(r"\$(http_)?host", '""', block)

    with nginx_in_front(tmp_path, server, as_over_http3) as url, visitor(url) as client:
        assert '"og:url" content="/atlas/nanro/1"' in client.get("/atlas/nanro/1").text


def test_a_careless_proxy_has_each_mistake_named_once_and_no_wrong_address_is_given(tmp_path):
    def careless(block):
        return re.sub(r".*(Host|Upgrade|Connection) .*", "", block)

    with (
        running_server(tmp_path, ATLAS_ROOT_PATH="/atlas") as server,
        nginx_in_front(tmp_path, f"http://127.0.0.1:{server.port}", careless) as url,
        visitor(f"{url}/atlas") as client,
    ):
        for _ in range(2):
            assert "127.0.0.1" not in client.get("/nanro/1").text
            with pytest.raises(InvalidStatus), Guest(make_room(client)).over(url):
                pass
        assert re.findall("not trusted|rewrites the Host|drops WebSockets|^.*Traceback", server.log) == [
            "not trusted",
            "rewrites the Host",
            "drops WebSockets",
        ]
