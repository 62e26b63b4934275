"""What a room's maker can do."""

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.cli.command import run
from tests.rooms.guests import Guest, make_own_room, make_room, marking, refusal
from tests.rooms.test_going_on import OTHER, SOLVING, TINY


def door(*, closed):
    return {"do": "door", "closed": closed}


def removal(guest):
    seat = guest.word["seat"]
    return {"do": "remove", "seat": seat, "arrival": guest.word["room"]["people"][seat]["arrival"]}


def test_someone_who_is_removed_is_cut_off_and_stays_out_and_their_marks_stay(open_site, database_url):
    site = open_site(database_url=database_url)
    with make_own_room(site, TINY).at(site) as ada:
        with Guest(ada.path).at(site) as bo:
            bo.do({"do": "rename", "name": "Rude"}, marking("a", c1="."))
            assert ada.do(removal(bo)) == "?.?"
            with pytest.raises(WebSocketDisconnect) as closed:
                bo.until(lambda _: False)
        assert (closed.value.code, closed.value.reason) == (4000, refusal(bo, site))
        assert "removed you" in closed.value.reason
        room = ada.word["room"]
        assert (room["owners"], room["people"][1]["name"], room["people"][1]["arrival"]) == ("---", "", None)

        ada.do(marking("a", c2="#"))
        assert "removed you" in bo.lead_on(site, OTHER).json()["detail"]
        ada.lead_on(site, OTHER)
        assert "removed you" in refusal(bo, site)


def test_a_late_removal_spares_the_next_holder_of_the_seat_and_the_maker_is_never_removed(site):
    with make_own_room(site).at(site) as ada:
        with Guest(ada.path).at(site) as bo:
            pass
        ada.do(removal(bo))
        with Guest(ada.path).at(site) as heir:
            ada.do(removal(bo), removal(ada), removal(bo) | {"seat": 99})
            heir.do()
            assert heir.word["seat"] == 1
            assert [person["here"] for person in heir.word["room"]["people"]] == [True, True]


def test_a_closed_door_admits_only_those_with_a_seat_until_it_is_opened(site):
    with make_own_room(site, TINY).at(site) as ada:
        with Guest(ada.path).at(site) as bo:
            pass
        ada.do(door(closed=True), SOLVING[TINY])
        ada.lead_on(site, OTHER)
        stranger = Guest(ada.path)
        assert "door is closed" in refusal(stranger, site)
        with bo.at(site):
            assert bo.word["room"]["closed"]
        ada.do(door(closed=False))
        with stranger.at(site):
            assert stranger.word["seat"] == 2


def test_nobody_else_has_the_makers_powers_even_if_they_came_first(site):
    ada = make_own_room(site)
    with Guest(ada.path).at(site) as bo, ada.at(site), Guest(ada.path).at(site) as cy:
        bo.do(door(closed=True), removal(cy))
        room = bo.word["room"]
        assert "Only the room’s maker" in bo.word["problem"]
        assert (room["maker"], room["closed"], room["people"][2]["here"]) == (1, False, True)
    with Guest(make_room(site)).at(site) as first:
        first.do(door(closed=True))
        assert not first.word["room"]["closed"]


def test_a_full_room_keeps_its_makers_seat(site, monkeypatch):
    monkeypatch.setattr("app.rooms.room.MOST_SEATS", 2)
    ada = make_own_room(site)
    with Guest(ada.path).at(site) as bo:
        with ada.at(site):
            pass
        bo.until(lambda word: [person["here"] for person in word["room"]["people"]] == [True, False])
        assert "full" in refusal(Guest(ada.path), site)


def test_an_export_has_the_maker_the_door_and_the_set_but_no_secret(open_site, tmp_path, postgres):
    site, there = open_site(), postgres.new_database()
    ada = make_own_room(site, TINY, [f"play?link={OTHER}&title=Tide", TINY])
    with ada.at(site):
        with Guest(ada.path).at(site) as bo:
            pass
        ada.do(removal(bo), door(closed=True), SOLVING[TINY])
        ada.lead_on(site)
    exported = run("rooms", "export", ATLAS_DATA_DIR=tmp_path).stdout
    assert ada.hello["seat"] not in exported
    assert run("rooms", "import", "-", stdin=exported.encode(), ATLAS_DATABASE_URL=there).returncode == 0
    site = open_site(database_url=there)
    assert "removed you" in refusal(bo, site)
    with ada.at(site):
        assert [ada.word["room"][name] for name in ("maker", "closed", "round", "following")] == [
            0,
            True,
            1,
            1,
        ]
