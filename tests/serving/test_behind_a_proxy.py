"""Behind real nginx under a sub-path, configured by the very block that docs/hosting.md shows."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from app.pictures.qr import draw_qr
from tests.programs import free_port, require_program
from tests.rooms.guests import Guest, make_room, marking
from tests.server import running_server
from tests.sets.clubs import make

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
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


def visitor(url, address="127.0.0.1"):
    """Retries cover the moment before nginx listens."""
    return httpx.Client(
        base_url=url, timeout=120, transport=httpx.HTTPTransport(local_address=address, retries=8)
    )


def claim_status(client, forwarded_for):
    body, headers = {"receipt": "", "name": "Ada"}, {"X-Forwarded-For": forwarded_for}
    return client.post("/atlas/api/records", json=body, headers=headers).status_code


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"ATLAS_TRUSTED_PROXIES": "127.0.0.1", "ATLAS_RATE_LIMIT": 1}
    with running_server(
        tmp_path_factory.mktemp("data"), args=["--root-path", "/atlas"], **settings
    ) as server:
        yield f"http://127.0.0.1:{server.port}"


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
            assert [claim_status(client, "127.0.1.1"), claim_status(client, "127.0.1.2")] == [403, 429]


def test_a_room_works_through_the_proxy(server, tmp_path):
    with (
        nginx_in_front(tmp_path, server) as url,
        visitor(f"{url}/atlas") as client,
        Guest(make_room(client)).over(url) as guest,
    ):
        assert guest.do(marking("a", c0="#")) == "#????????"


def test_a_set_and_its_booklet_lead_to_the_public_address(server, tmp_path):
    with nginx_in_front(tmp_path, server) as url, visitor(f"{url}/atlas") as client:
        path = make(client, ["nanro-001"]).json()["path"]
        first = re.search(f'href="({path}/[0-9a-f]+)"', client.get(url + path).text)[1]
        assert client.get(url + first).status_code == 200
        booklet = client.get(f"{url}{path}/print", headers={"Host": "example.org:8443"})
        assert draw_qr(f"http://example.org:8443{first}").path in booklet.text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
@pytest.mark.parametrize("forwarded", ["$remote_addr", "$proxy_add_x_forwarded_for"])
def test_a_client_inside_the_trusted_range_cannot_name_its_own_address(tmp_path, forwarded):
    with (
        running_server(
            tmp_path, ATLAS_ROOT_PATH="/atlas", ATLAS_TRUSTED_PROXIES="127.0.0.0/8", ATLAS_RATE_LIMIT=1
        ) as server,
        nginx_in_front(
            tmp_path,
            f"http://127.0.0.1:{server.port}",
            lambda block: block.replace("$remote_addr", forwarded),
        ) as url,
        visitor(url, "127.0.0.2") as client,
    ):
        assert [claim_status(client, "8.8.8.8"), claim_status(client, "9.9.9.9")] == [403, 429]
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
