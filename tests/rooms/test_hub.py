"""Many guests' moves in one transaction."""

import asyncio
from contextlib import closing

import pytest
from pydantic import ValidationError
from sqlalchemy import update

from app.database.gateway import Gateway
from app.database.keys import new_secret
from app.database.location import open_database
from app.database.shares import ANYONE
from app.messages import Say
from app.puzzles.formats.links import read_link
from app.rooms.hub import Guest, Hub
from app.rooms.messages import Batch, Hello, Mark
from app.rooms.store import look_into, make_room
from app.rooms.tables import rooms
from app.settings import Settings

MOVE = Batch(name="a", sender="a", first=0, acts=[Mark(do="mark", name="a", saw=0, changes=[(0, "?", "#")])])


@pytest.fixture
def database(database_url):
    with closing(open_database(Settings(database_url=database_url))) as database:
        yield database


def play(database, scene):
    """The scene is given a hub, and a guest for each of two rooms."""

    async def run():
        gateway = Gateway(lambda: database, "Rooms", Say("Sorry."))
        made = [await gateway.write(make_room, read_link("nuribou/3/3/n."), 10, ANYONE) for _ in range(2)]
        guests = [Guest(id, Hello(secret=secret, seat=new_secret())) for id, secret in made]
        hub = Hub(gateway)
        await scene(hub, *guests)
        await hub.close()
        return guests

    return asyncio.run(run())


def first_mark(database, guest):
    return look_into(database, guest.room)[1].marks[0]


def test_a_damaged_room_fails_only_its_own_guests(database):
    async def scene(hub, unlucky, other):
        with database.writing() as connection:
            connection.execute(update(rooms).where(rooms.c.id == unlucky.room).values(state="[]"))
        with hub.hosting(unlucky), hub.hosting(other):
            failed, written = hub.submit(unlucky, MOVE), hub.submit(other, MOVE)
            with pytest.raises(ValidationError):
                await failed
            await written

    assert first_mark(database, play(database, scene)[1]) == "#"


def test_a_guest_who_leaves_at_once_has_their_move_written_and_is_not_listened_for(database):
    async def scene(hub, hasty, other):
        with hub.hosting(hasty):
            hub.submit(hasty, MOVE).cancel()
        with hub.hosting(other):
            await hub.submit(other, MOVE)
        assert hub.listeners_in(hasty.room) == 0

    assert first_mark(database, play(database, scene)[0]) == "#"
