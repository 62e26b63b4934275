import secrets
from unittest.mock import ANY

from tests.sync.devices import Device, write


def test_a_write_reaches_the_other_device_as_it_was_sent(phone):
    laptop = phone.paired()
    sent = {
        "name": f"later:{secrets.token_hex(2000)}",
        "base": 0,
        "text": '{ "version":9, "a":"山\\ud800\\u0000"}',
    }
    reply = phone.exchange(sent)
    revision = reply["accepted"][sent["name"]]
    rest = {"cursor": revision, "more": False, "checksum": revision, "recovery": ANY}
    assert reply == {"accepted": {sent["name"]: revision}, "entries": [], **rest}
    entry = {"name": sent["name"], "revision": revision, "text": sent["text"]}
    assert laptop.exchange() == {"accepted": {}, "entries": [entry], **rest}
    assert laptop.exchange(since=revision) == {"accepted": {}, "entries": [], **rest}
    assert Device(phone.site).start().exchange()["entries"] == []


def test_a_stale_write_is_left_out_and_answered_with_what_it_missed(phone):
    first = phone.exchange(write(by="phone"))["cursor"]
    reply = phone.paired().exchange(write(by="laptop"), write("draft:a"), write("course:a", base=7))
    assert list(reply["accepted"]) == ["draft:a"]
    assert [entry["text"] for entry in reply["entries"]] == [write(by="phone")["text"]]
    last = phone.exchange(write(base=first), since=first)
    assert last["checksum"] == last["accepted"]["chart:a"] + reply["accepted"]["draft:a"]


def test_revisions_follow_the_clock_and_never_go_back(wait, phone):
    first = phone.exchange(write("chart:a"))["cursor"]
    wait(5)
    assert phone.exchange(write("chart:b"))["cursor"] == first + 5000
    wait(-60)
    assert phone.exchange(write("chart:c"))["cursor"] == first + 5001


def test_a_long_history_comes_in_pages(phone):
    writes = [write(f"chart:{n}", pad="x" * 300) for n in range(2500)] + [write(pad="x" * 511_900)]
    accepted = {}
    for start in range(0, len(writes), 500):
        accepted |= phone.exchange(*writes[start : start + 500], since=2**50)["accepted"]
    pages = [phone.exchange()]
    while pages[-1]["more"]:
        pages.append(phone.exchange(since=pages[-1]["cursor"]))
    received = [(entry["name"], entry["revision"]) for page in pages for entry in page["entries"]]
    assert received == list(accepted.items())
    assert len(pages) == 4
    assert len(phone.ask("exchange", since=0, room=6000)["entries"]) == 11
    assert pages[-1]["checksum"] == sum(accepted.values()) % 10**15


def test_a_write_does_not_move_the_cursor_past_pages_that_remain(phone):
    phone.exchange(write("chart:a", pad="x" * 400_000), write("chart:b", pad="x" * 400_000))
    reply = phone.paired().exchange(write("chart:c"))
    assert (reply["more"], reply["cursor"]) == (True, reply["entries"][0]["revision"])


def test_one_bad_write_refuses_them_all(phone):
    names = ["chart", "Chart:a", ":a", "chart:é", "chart:a\n", "chart:" + "a" * 4001, "chart:good"]
    texts = ["", "[]", "{}", '{"version":true}', '{"version":"1"}', '{"version":1,"a":NaN}', "[" * 100_000]
    texts += [f'{{"version":1,"a":{value}}}' for value in ("[" * 16 + "]" * 16, [0] * 40_000)]
    malformed = [*map(write, names), *(write() | {"text": text} for text in texts), write(base=-1), {}]
    for bad, status in [*((bad, 422) for bad in malformed), (write(pad="山" * 200_000), 413)]:
        assert phone.post("exchange", since=0, writes=[write("chart:good"), bad]).status_code == status
    heavy = [write(f"chart:{n}", pad="x" * 450_000) for n in range(5)]
    assert phone.post("exchange", since=0, writes=heavy).status_code == 413
    assert phone.exchange() == {
        "accepted": {},
        "entries": [],
        "cursor": 0,
        "more": False,
        "checksum": 0,
        "recovery": ANY,
    }


def test_polls_note_a_visit_twice_a_minute_and_renew_the_cookies_daily(wait, phone):
    def poll_after(seconds):
        wait(seconds)
        cookies = phone.post("exchange", since=0, writes=[]).headers.get_list("set-cookie")
        return phone.ask("status")["devices"][0]["syncedAt"], len(cookies)

    started, _ = poll_after(0)
    assert poll_after(29) == (started, 0)
    assert poll_after(1) == (started + 30_000, 0)
    assert poll_after(86_400) == (started + 86_430_000, 2)
    assert poll_after(60) == (started + 86_490_000, 0)


def test_a_write_may_leave_out_a_part_of_the_entry_that_it_replaces(phone):
    base = phone.exchange(write(moves="abc"))["cursor"]
    short = {"name": "chart:a", "base": base, "text": '{"version": 1, "moves": "d"}'}
    for wrong in ({"start": 25, "end": 99, "at": 25}, {"start": 0, "end": 3, "at": 0}):
        refusal = phone.post("exchange", since=base, writes=[short | {"reuse": wrong}])
        assert refusal.status_code == 422
        assert "chart:a" in refusal.json()["detail"]
    short["reuse"] = {"start": 25, "end": 28, "at": 25}
    assert phone.exchange(short)["accepted"]
    assert not phone.exchange(short)["accepted"]
    assert [entry["text"] for entry in phone.exchange()["entries"]] == [write(moves="abcd")["text"]]
