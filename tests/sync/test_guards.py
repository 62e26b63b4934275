"""Cookies, other sites, switches and outages."""

import pytest

from tests.server import running_server
from tests.sync.devices import Device, write


@pytest.mark.parametrize(
    ("root_path", "origin", "suffix", "ending"),
    [
        ("", "http://atlas.test", "", "Path=/; SameSite=lax"),
        ("", "http://[::1]:8000", ".8000", "Path=/; SameSite=lax"),
        ("/a/b", "https://atlas.test", ".a.b", "Path=/a/b; SameSite=lax; Secure"),
    ],
)
def test_the_cookies_suit_the_sites_address(open_site, root_path, origin, suffix, ending):
    phone = Device(open_site(root_path=root_path), cookie=f"atlas_device{suffix}")
    cookies = phone.post("start", {"Origin": origin}, device="Phone").headers.get_list("set-cookie")
    assert cookies == [
        f"atlas_device{suffix}={phone.secret}; HttpOnly; Max-Age=34560000; {ending}",
        f"atlas_sync{suffix}=on; Max-Age=34560000; {ending}",
    ]
    assert len(bytes.fromhex(phone.secret)) == 16


def test_a_site_picks_its_own_cookie_from_among_others_of_the_same_name(open_site):
    secret, moved = Device(open_site()).start().secret, open_site(root_path="/atlas")
    phone, foreign = Device(moved, cookie="atlas_device.atlas"), f"atlas_device={'0' * 32}"
    assert "set-cookie" not in phone.post("adopt", {"Cookie": foreign}).headers
    phone.post("adopt", {"Cookie": f"{foreign}; atlas_device={secret}; {foreign}"})
    assert (phone.secret, phone.names()) == (secret, ["Phone"])


@pytest.mark.parametrize("secret", ["", "0" * 32])
def test_a_stranger_is_refused_before_the_body_is_read(open_site, secret):
    headers = {"Content-Type": "application/json", "Cookie": f"atlas_device={secret}"}
    assert (
        open_site().post("/internal/sync/exchange", content="[" * 99_999, headers=headers).status_code == 401
    )


def test_another_site_can_do_nothing(open_site):
    phone = Device(open_site()).start()
    foreign = [{"Sec-Fetch-Site": site} for site in ["cross-site", "same-site", "none"]]
    foreign += [{"Content-Type": kind} for kind in ["text/plain", "text/plain; a=application/json", ""]]
    for route in [
        "start",
        "recovery",
        "code",
        "join",
        "status",
        "remove",
        "leave",
        "erase",
        "exchange",
        "split",
    ]:
        for headers in foreign:
            refusal = phone.post(route, headers, device="Phone", code=phone.recovery)
            assert (refusal.status_code, refusal.headers.get("set-cookie")) == (403, None)
    assert phone.post("status", {"Sec-Fetch-Site": "same-origin"}).status_code == 200


def test_the_routes_are_internal_and_can_be_switched_off(open_site):
    assert "/sync" not in open_site().get("/openapi.json").text
    assert Device(open_site(sync=False)).post("start", device="Phone").status_code == 404


def test_sync_works_without_records(open_site):
    assert Device(open_site(records=False)).start().exchange(write())["accepted"]


@pytest.mark.parametrize("data", ["records.sqlite3/data", "."])
def test_a_site_without_records_starts_whatever_its_database_is(tmp_path, data):
    (tmp_path / "records.sqlite3").write_text("notes " * 100)
    with running_server(tmp_path / data, ATLAS_RECORDS="off") as server:
        assert server.client.get("/nanro/1").status_code == 200
        assert [Device(server.client).post("start", device="").status_code for _ in range(2)] == [503, 503]
        assert server.log.count("Sync requests answer 503") == 1


def test_sync_comes_back_with_its_database(open_site, postgres):
    phone = Device(open_site(database_url=postgres.new_database())).start()
    with postgres.down():
        refusal = phone.post("exchange", since=0, writes=[write()])
        assert (refusal.status_code, refusal.headers.get("set-cookie")) == (503, None)
    assert phone.exchange(write())["accepted"]


def test_no_secret_is_logged_or_stored(tmp_path):
    with running_server(tmp_path, ATLAS_ACCESS_LOG="on") as server:
        phone = Device(server.client).start()
        code = phone.code()
        phone.join(phone.recovery)
        kept = server.log.encode() + b"".join(file.read_bytes() for file in tmp_path.iterdir())
    for secret in [phone.secret, phone.recovery, code]:
        assert secret.encode() not in kept
        assert secret.replace("-", "").encode() not in kept
