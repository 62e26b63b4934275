"""Two real servers on one database."""

import random
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.browser.player import open_water
from tests.rooms.guests import Guest, make_room, marking
from tests.server import running_server


def test_boards_agree_and_no_answered_move_is_lost_through_drops_and_a_kill(database_url, tmp_path):
    chance, expected = random.Random(1), ["?"] * 64
    cells = chance.sample(range(63), 40)
    with ExitStack() as stack:

        def start():
            return stack.enter_context(running_server(tmp_path, ATLAS_DATABASE_URL=database_url))

        def connect(number):
            lines[number].close()
            lines[number].enter_context(guests[number].over(servers[number % 2].url))

        servers = [start(), start()]
        path = make_room(servers[0].client, open_water(8, 8))
        guests, lines = [Guest(path) for _ in range(4)], [stack.enter_context(ExitStack()) for _ in range(4)]
        for number in range(4):
            connect(number)
        for turn, cell in enumerate(cells):
            number, expected[cell] = chance.randrange(4), chance.choice("#.")
            batch = guests[number].batch(marking(f"m{turn}", **{f"c{cell}": expected[cell]}))
            if turn == 20 or chance.random() < 0.3:
                guests[number].offer(batch)
                if turn == 20:
                    servers[number % 2].kill()
                    servers[number % 2] = start()
                    connect(number ^ 2)
                connect(number)
            guests[number].deliver(batch)
            if chance.random() < 0.2:
                guests[number].do({"do": "undo", "name": f"m{turn}"})
                guests[number].deliver(batch)
                expected[cell] = "?"
        assert all(guest.sees("".join(expected)) for guest in guests)

        # Both replicas get a mark for one cell, and a mark of its own beside it.
        contested, *own = (cell for cell in range(63) if cell not in cells)
        races = [
            guests[number].batch(marking("race", **{f"c{contested}": mark, f"c{own[number]}": mark}))
            for number, mark in enumerate("#.")
        ]
        for guest, batch in zip(guests, races, strict=False):
            guest.deliver(batch)
        expected[contested], expected[own[0]], expected[own[1]] = "##."
        assert all(guest.sees("".join(expected)) for guest in guests)

        guests[1].send("x" * 70_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            guests[1].until(lambda _: False)
        assert guests[3].do() == "".join(expected)
        assert "Traceback" not in servers[0].log + servers[1].log
