import math
import re

from app.sync.pairing import ALPHABET, MOST_CODES, MOST_DEVICES
from tests.sync.devices import Device, write


def test_codes_are_long_enough_and_easy_to_read(phone):
    assert not set(ALPHABET) & set("0O1IL5S2Z8B")
    for code, bits in [(phone.code(), 40), (phone.recovery, 128)]:
        assert re.fullmatch(f"[{ALPHABET}]{{5}}(-[{ALPHABET}]{{5}})+", code)
        assert len(code.replace("-", "")) * math.log2(len(ALPHABET)) >= bits


def test_a_code_is_good_once_in_any_spelling_for_ten_minutes(wait, site, phone):
    code, late = phone.code(), phone.code()
    wait(599)
    assert Device(site).join(" –ー ".join(code.lower())).json() == {}
    assert Device(site).join(code).status_code == 403
    wait(1)
    assert Device(site).join(late).status_code == 403


def test_only_the_newest_codes_are_kept(wait, site, phone):
    codes = [wait(1) or phone.code() for _ in range(MOST_CODES + 1)]
    assert [Device(site).join(code).status_code for code in codes] == [403] + [200] * MOST_CODES


def test_starting_again_only_renews_the_recovery_code(site, phone):
    phone.exchange(write())
    old = [phone.recovery, phone.start().recovery]
    newest = phone.ask("recovery")["recovery"]["code"]
    assert [Device(site).join(code).status_code for code in [*old, newest, newest]] == [403, 403, 200, 200]
    assert len(phone.exchange()["entries"]) == 1


def test_joining_leaves_the_old_group_unless_the_code_is_wrong(site, phone):
    laptop, tablet = phone.paired(), Device(site, " My\0\ntablet").start()
    assert laptop.join("wrong").status_code == 403
    assert phone.names() == ["Laptop", "Phone"]
    laptop.join(tablet.code())
    assert (phone.names(), tablet.names()) == (["Phone"], ["Laptop", "My tablet"])


def test_a_full_group_refuses_a_pairing_but_never_a_recovery(wait, site, phone):
    wait(1)
    others = [phone.paired() for _ in range(MOST_DEVICES - 1)]
    assert Device(site).join(phone.code()).status_code == 422
    assert Device(site, "New").join(phone.recovery).status_code == 200
    assert others[0].names() == ["Laptop"] * (MOST_DEVICES - 1) + ["New"]


def test_a_copy_of_a_cookie_becomes_a_device_of_its_own(site, phone):
    app = Device(site, secret=phone.secret)
    app.ask("split", device="App")
    app.ask("rename", device="Ada’s app")
    assert phone.names() == ["Ada’s app", "Phone"]
    app.ask("leave")
    assert phone.names() == ["Phone"]


def test_a_removed_device_is_shut_out_with_every_code_that_it_made_or_saw(site, phone):
    laptop, mark = phone.paired(), phone.exchange()["recovery"]
    codes = [laptop.code(), phone.code(), laptop.ask("recovery")["recovery"]["code"]]
    assert phone.exchange()["recovery"] != mark
    (id,) = [device["id"] for device in phone.ask("status")["devices"] if not device["current"]]
    Device(site).start().ask("remove", id=id)
    assert (phone.names(), phone.ask("status", code=codes[1])["waiting"]) == (["Laptop", "Phone"], True)
    recovery = phone.ask("remove", id=id)["recovery"]
    status = phone.ask("status", code=codes[1])
    assert (status["waiting"], status["recovery"]) == (False, recovery["mark"])
    for route in ["exchange", "status", "code", "recovery", "remove", "erase", "split", "rename"]:
        refusal = laptop.post(route, since=0, writes=[write()], id=id, device="Back")
        assert (refusal.status_code, refusal.headers.get("set-cookie")) == (401, None)
    assert [laptop.join(code).status_code for code in [*codes, recovery["code"]]] == [403, 403, 403, 200]


def test_leaving_keeps_the_progress_and_erasing_does_not(phone):
    def cleared(route):
        return ["Max-Age=0" in cookie for cookie in phone.post(route).headers.get_list("set-cookie")]

    phone.exchange(write())
    assert cleared("leave") == cleared("leave") == [True, True]
    assert phone.post("status").status_code == 401
    phone.join(phone.recovery)
    assert len(phone.exchange()["entries"]) == 1
    laptop = phone.paired()
    assert cleared("erase") == [True, True]
    assert (laptop.post("status").status_code, phone.join(phone.recovery).status_code) == (401, 403)
