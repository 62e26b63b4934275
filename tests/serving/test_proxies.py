"""What the site makes of a proxy's headers. test_proxy.py does the same through nginx."""

import logging

import pytest
from fastapi.testclient import TestClient
from starlette.responses import JSONResponse

from app.server.proxies import Proxies
from app.settings import Settings
from tests.play.test_publishing import preview_in
from tests.sets.clubs import Club

DOCKER = "172.16.0.0/12,192.168.0.0/16"


def behind(peer="127.0.0.1", **settings):
    async def echo(scope, receive, send):
        await JSONResponse({"client": scope["client"][0], "origin": scope["origin"]})(scope, receive, send)

    client = TestClient(Proxies(echo, Settings(**settings)), "http://127.0.0.1:8000", client=(peer, 1))
    return lambda path="/", **headers: client.get(
        path, headers={name.replace("_", "-"): value for name, value in headers.items()}
    ).json()


@pytest.mark.parametrize(
    ("trusted", "chain", "client"),
    [
        (DOCKER, "9.9.9.9, 192.168.1.5", "192.168.1.5"),
        (DOCKER, "9.9.9.9, 8.8.8.8:4000", "8.8.8.8"),
        (DOCKER, "[2001:db8::1]:4000", "2001:db8::1"),
        (DOCKER, "anything", "172.18.0.1"),
        (f"{DOCKER},192.168.1.5", "9.9.9.9, 8.8.8.8, 192.168.1.5", "8.8.8.8"),
        (f"{DOCKER},104.16.0.0/13", "9.9.9.9, 8.8.8.8, 104.16.0.7", "8.8.8.8"),
        ("127.0.0.1", "9.9.9.9", "172.18.0.1"),
    ],
    ids=["home network", "port", "IPv6", "no address", "second proxy", "public network", "not trusted"],
)
def test_a_client_cannot_name_its_own_address(trusted, chain, client):
    assert behind("172.18.0.1", trusted_proxies=trusted)(X_Forwarded_For=chain)["client"] == client


@pytest.mark.parametrize(
    ("headers", "origin"),
    [
        ({}, "http://127.0.0.1:8000"),
        ({"Host": "club.example", "X_Forwarded_Proto": "https"}, "https://club.example"),
        ({"Host": "club.example", "Forwarded": "for=8.8.8.8;proto=https"}, "https://club.example"),
        ({"X_Forwarded_Host": "club.example:8443"}, "http://club.example:8443"),
        ({"X_Forwarded_Proto": "https"}, ""),
        ({"Host": ""}, ""),
    ],
)
def test_the_sites_address_is_right_or_unknown_even_if_the_proxy_is_not_trusted(headers, origin):
    assert behind()(**headers)["origin"] == origin
    assert behind(public_url="https://stated.example/atlas")(**headers)["origin"] == "https://stated.example"


@pytest.mark.parametrize(
    ("path", "headers", "advice"),
    [
        ("/", {"Host": "club.example", "X_Forwarded_For": "8.8.8.8"}, "ATLAS_TRUSTED_PROXIES"),
        ("/api/check", {"Origin": "https://club.example"}, "rewrites the Host"),
        ("/static/0/a.js", {"Referer": "https://club.example/nanro"}, "rewrites the Host"),
        ("/internal/rooms/0/socket", {"Sec_WebSocket_Key": "x"}, "drops WebSockets"),
    ],
)
def test_each_mistake_is_named_once(caplog, path, headers, advice):
    ask = behind()
    with caplog.at_level(logging.WARNING):
        ask(Referer="https://elsewhere.example/")
        ask("/api/check", Origin="http://127.0.0.1:8000")
        assert caplog.messages == []
        for _ in range(3):
            ask(path, **headers)
    assert [advice in line for line in caplog.messages] == [True]


def test_the_stated_address_reaches_the_pages_and_a_sets_preview(open_site):
    site = open_site(public_url="https://club.example/atlas")
    page = site.get(path := Club(site).path)
    assert 'data-origin="https://club.example"' in page.text
    assert 'manifest.json" crossorigin="use-credentials"' in page.text
    preview = preview_in(page)
    assert (preview["title"], preview["url"]) == ("Friday club", f"https://club.example{path}")
    assert preview["image"] == "https://club.example/atlas/internal/preview.png"
