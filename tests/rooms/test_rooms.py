import asyncio
import json
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.rooms import routes as rooms
from app.rooms import store
from app.rooms.crowds import Crowds
from app.settings import Settings
from app.web.services import Services
from tests.cli.command import run
from tests.rooms.guests import Guest, make_room, marking, refusal


def undo(name, do="undo"):
    return {"do": do, "name": name}


def test_undo_takes_back_ones_own_move_and_leaves_what_others_changed_since(open_site, database_url):
    site = open_site(database_url=database_url)
    path = make_room(site)
    with Guest(path).at(site) as ada, Guest(path).at(site) as bo:
        bo.do(marking("z", c2="."))
        ada.do(marking("a", c0="#", c1="#", c2="#", c8="#"))
        assert bo.do(marking("b", c1="."), undo("a")) == "#.#??????"
        assert "too long ago" in bo.word["problem"]
        assert ada.do(undo("a")) == "?..??????"
        assert bo.do(undo("z"), marking("c", c0=".")) == "..???????"
        assert ada.do(undo("a", "redo")) == "..???????"
        assert bo.do(undo("c"), undo("z", "redo")) == "?..??????"
        assert ada.do(undo("a", "redo")) == "#.#??????"
        assert ada.word["room"]["owners"][:3] == "010"


def test_an_act_that_is_sent_again_is_applied_once_however_it_is_batched(site):
    path = make_room(site)
    ada = Guest(path)
    batch = ada.batch(marking("a", c0="#"), marking("b", c1="#"))
    with Guest(path).at(site) as bo:
        with ada.at(site):
            ada.deliver(batch | {"acts": batch["acts"][:1]})
        bo.do(marking("b", c0="?"))
        with ada.at(site):
            assert ada.deliver(batch) == "?#???????"
            assert len(ada.word["room"]["people"]) == 2


@pytest.mark.parametrize(
    ("meanwhile", "unaware", "expected"),
    [
        ([marking("b", c1="#")], [marking("a", c1=".", c2=".")], "##."),
        ([marking("b", c0=".")], [marking("a", c0="?", c2=".")], ".?."),
        ([marking("b", c0="?")], [marking("a", c0=".")], "???"),
        ([marking("b", c0="?"), marking("c", c0="#")], [marking("a", c0="?")], "#??"),
        ([marking("b", c1="#")], [marking("a", c1="#"), marking("c", c1="?")], "##?"),
        ([marking("b", c0="?"), undo("b")], [undo("first")], "#??"),
        ([marking("b", c1="#"), marking("c", c1="?")], [marking("a", c1=".")], "#.?"),
    ],
    ids=["fill", "erase", "over-an-erasure", "marked-again", "alike-then-erased", "undo", "empty-again"],
)
def test_a_move_never_removes_what_it_has_not_seen(site, meanwhile, unaware, expected):
    path = make_room(site)
    with Guest(path).at(site) as ada, Guest(path).at(site) as bo:
        ada.do(marking("first", c0="#"))
        batch = ada.batch(*unaware)
        bo.do(*meanwhile)
        assert ada.deliver(batch)[:3] == expected


def test_undo_credits_nobody_with_the_mark_of_someone_whose_seat_has_been_taken(site, monkeypatch):
    monkeypatch.setattr("app.rooms.room.MOST_SEATS", 2)
    path = make_room(site)
    with Guest(path).at(site) as ada:
        with Guest(path).at(site) as gone:
            gone.do(marking("a", c0="#"))
        ada.do(marking("a", c0="."))
        if ada.word["room"]["people"][1]["here"]:
            ada.until(lambda word: not word["room"]["people"][1]["here"])
        with Guest(path).at(site) as heir:
            heir.do(marking("a", c1="#"))
            assert ada.do(marking("b", c1="."), undo("b"), undo("a"))[:2] == "##"
            assert (ada.word["room"]["owners"][:2], ada.word["room"]["movers"][:2]) == ("-1", "00")


def test_an_address_has_only_so_many_connections(site, monkeypatch):
    monkeypatch.setattr("app.rooms.crowds.MOST_CONNECTIONS", 2)
    with Guest(make_room(site)).at(site), Guest(make_room(site)).at(site):
        assert "from this address" in refusal(Guest(make_room(site)), site)


def test_an_addresss_connections_take_turns_and_hold_up_no_other():
    crowds, move = Crowds(), {"listeners": 12, "size": 200, "cells": 128}
    with crowds.joined("a") as one, crowds.joined("a") as another, crowds.joined("b") as stranger:
        first, second, other = (crowd.wait_for_turn(5, **move) for crowd in (one, another, stranger))
        assert first == other == 0 < second
        assert one.wait_for_turn(6, **move) == 0


def test_the_server_calls_the_finish_and_a_late_move_does_not_spoil_it(site):
    with Guest(make_room(site, "nuribou/3/1/2h")).at(site) as ada:
        ada.do(marking("a", c1="#", c2="."))
        assert not ada.word["room"]["finished"]
        assert ada.do(marking("b", c1=".", c2="#"), marking("c", c1="#"), undo("b")) == "?.#"
        assert ada.word["room"]["finished"]


def test_twelve_fit_and_a_seat_that_is_left_goes_to_the_next(site):
    path = make_room(site)
    with ExitStack() as stack:
        first, *_ = [stack.enter_context(Guest(path).at(site)) for _ in range(11)]
        with Guest(path).at(site) as last:
            last.do({"do": "rename", "name": " Zoë "})
            assert last.word["room"]["people"][11]["name"] == "Zoë"
            last.do({"do": "rename", "name": "a\u202eb"})
            assert "control" in last.word["problem"]
            assert "full" in refusal(Guest(path), site)
        first.until(lambda word: [one["here"] for one in word["room"]["people"]] == [True] * 11 + [False])
        with Guest(path).at(site) as next_one:
            assert (next_one.word["seat"], next_one.word["room"]["people"][11]["name"]) == (11, "")


@pytest.mark.parametrize(
    "text", ["{", "[]", json.dumps(Guest("").batch({"do": "point", "cell": -1}) | {"name": "a"}), "[" * 5000]
)
def test_a_malformed_message_ends_only_its_own_connection(site, text):
    path = make_room(site)
    with Guest(path).at(site) as ada, Guest(path).at(site) as bo:
        bo.send(text)
        with pytest.raises(WebSocketDisconnect) as closed:
            bo.until(lambda _: False)
        assert closed.value.code == 1008
        assert ada.do(marking("a", c0="#", c500="#")) == "#????????"


def test_a_reader_that_has_stopped_holds_up_nobody_and_is_let_go(site, monkeypatch):
    send = WebSocket.send_text

    async def send_unless_to_bo(socket, text):
        await (asyncio.Event().wait() if text.startswith('{"seat":1,') else send(socket, text))

    path = make_room(site)
    with Guest(path).at(site) as ada, Guest(path).at(site) as bo:
        monkeypatch.setattr(WebSocket, "send_text", send_unless_to_bo)
        monkeypatch.setattr(rooms, "_SEND_SECONDS", 1)
        ada.do(marking("a", c0="#"))
        assert ada.do(marking("b", c1=".")) == "#.???????"
        with pytest.raises(WebSocketDisconnect) as closed:
            bo.until(lambda _: False)
        assert closed.value.code == 1013
        ada.until(lambda word: not word["room"]["people"][1]["here"])


def test_old_moves_are_forgotten_so_that_a_room_stays_small(site, monkeypatch):
    monkeypatch.setattr(store, "STAMPS_KEPT", 3)
    monkeypatch.setattr(store, "_STAMPS_BETWEEN_PRUNINGS", 1)
    with Guest(make_room(site)).at(site) as ada:
        for cell in range(6):
            ada.do(marking(f"m{cell}", **{f"c{cell}": "#"}))
        assert ada.do(undo("m5"), undo("m0")) == "#####????"


def test_making_a_room_is_bounded_and_can_be_switched_off(open_site):
    site = open_site(rooms_limit=1, root_path="/games")
    assert "cut short" in site.post("/api/rooms", json={"puzzle": "nuribou/9/9/1"}).json()["detail"]
    path = make_room(site)
    assert site.get(path).status_code == 200
    assert "cut short" in refusal(Guest(path[:-1]), site)
    assert site.post("/api/rooms", json={"puzzle": "nanro-001"}).status_code == 503
    off = open_site(rooms=False, root_path="/games")
    assert (
        off.post("/api/rooms", json={"puzzle": "nanro-001"}).status_code == off.get(path).status_code == 404
    )
    assert "Solve together" not in off.get("/nanro/1").text


def test_a_room_expires_when_it_has_been_idle(site, monkeypatch, tmp_path):
    path, services = make_room(site), Services(Settings(data_dir=tmp_path))
    for days, status in (13, 200), (15, 404):
        monkeypatch.setattr(
            "app.database.clock.time_ns", lambda days=days: int(time.time() + days * 86_400) * 10**9
        )
        site.portal.call(rooms.feature(services).sweep)
        assert site.get(path).status_code == status
    services.close()
    assert "closed" in refusal(Guest(path), site)


def test_a_room_moves_to_another_database_with_its_undo(open_site, tmp_path, postgres):
    site, there = open_site(), postgres.new_database()
    ada = Guest(make_room(site))
    with ada.at(site):
        ada.do({"do": "rename", "name": "=Ada"}, marking("a", c0="#"), marking("b", c1="."))
    exported = run("rooms", "export", ATLAS_DATA_DIR=tmp_path).stdout
    assert ada.hello["secret"] not in exported
    assert (
        run("rooms", "import", "-", stdin=exported.encode(), ATLAS_DATABASE_URL=there).stdout
        == "Imported 1 room.\n"
    )
    with ada.at(open_site(database_url=there)):
        assert ada.do(undo("b")) == "#????????"
    id, _, words = run("rooms", "list", ATLAS_DATABASE_URL=there).stdout.split("  ", 2)
    assert words == "nuribou 3×3  =Ada\n"
    assert run("rooms", "remove", "--id", id, ATLAS_DATABASE_URL=there).stdout == "Removed 1 room.\n"


def test_the_first_export_format_still_opens(open_site, tmp_path):
    sample = Path(__file__).parents[1] / "records" / "released" / "rooms-1.jsonl"
    assert run("rooms", "import", str(sample), ATLAS_DATA_DIR=tmp_path).returncode == 0
    guest = Guest("/rooms/954175401707c8af#7e65b4c36795cde5cb42c7d3e3c9b8ad")
    guest.hello["seat"] = "0" * 32
    with guest.at(open_site()):
        assert (guest.word["room"]["marks"], guest.word["room"]["people"][0]["name"]) == ("?.?", "Zoë 山田")
        assert guest.do(undo("a")) == "???"
