"""Pages as a room's socket sees them."""

import json
import secrets
from collections import defaultdict
from contextlib import contextmanager

import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.sync.client import connect


def make_room(site, puzzle="nuribou/3/3/n."):
    return site.post("/api/rooms", json={"puzzle": puzzle}).raise_for_status().json()["path"]


def make_own_room(site, puzzle="nuribou/3/3/n.", following=()):
    """As a page does. Returns its maker, who has yet to come in."""
    seat = secrets.token_hex(16)
    made = site.post("/internal/rooms", json={"puzzle": puzzle, "seat": seat, "following": following})
    maker = Guest(made.raise_for_status().json()["path"])
    maker.hello["seat"] = seat
    return maker


def refusal(guest, site):
    with pytest.raises(WebSocketDisconnect) as closed, guest.at(site):
        pass
    return closed.value.reason


def socket_path(path):
    return path.partition("#")[0].replace("/rooms/", "/internal/rooms/") + "/socket"


def marking(name, **cells):
    """Takes cells as `c4="#"`. Its guest adds what they have seen."""
    return {"do": "mark", "name": name, "changes": [[int(cell[1:]), mark] for cell, mark in cells.items()]}


class Guest:
    def __init__(self, path):
        self.path = path
        self.hello = {"secret": path.partition("#")[2], "seat": secrets.token_hex(16)}
        self.word = None

    def greet(self, send, receive):
        self.send, self._receive = send, receive
        send(json.dumps(self.hello))
        return self

    @contextmanager
    def at(self, site):
        """In this process."""
        with site.websocket_connect(socket_path(self.path)) as socket:
            self.greet(socket.send_text, socket.receive_text).do()
            yield self

    @contextmanager
    def over(self, origin):
        """On a real connection."""
        with connect(
            origin.replace("http", "ws") + socket_path(self.path), proxy=None, close_timeout=0
        ) as socket:
            self.greet(socket.send, lambda: socket.recv(60)).do()
            yield self

    def batch(self, *acts):
        """As a page would make it, on the board that this guest last heard of."""
        room = self.word["room"] if self.word else {"marks": "", "stamp": 0, "round": 0}
        marks, stamped = defaultdict(lambda: "?", enumerate(room["marks"])), []
        for act in acts:
            changes = act.get("changes", [])
            seen = [[cell, marks[cell], mark] for cell, mark in changes]
            stamped.append(act | {"saw": room["stamp"], "changes": seen})
            marks.update(changes)
        return {"sender": secrets.token_hex(6), "first": 0, "round": room["round"], "acts": stamped}

    def offer(self, batch):
        name = secrets.token_hex(6)
        self.send(json.dumps(batch | {"name": name}))
        return name

    def deliver(self, batch):
        """Returns the marks once the batch is answered."""
        name = self.offer(batch)
        return self.until(lambda word: word["answered"] == name)["room"]["marks"]

    def do(self, *acts):
        """Having caught up with the room."""
        marks = self.deliver(self.batch())
        return self.deliver(self.batch(*acts)) if acts else marks

    def lead_on(self, site, puzzle=None, round=None):
        wish = {"round": self.word["room"]["round"] if round is None else round, "puzzle": puzzle}
        return site.post(socket_path(self.path).replace("/socket", "/onward"), json=self.hello | wish)

    def until(self, test):
        while not test(word := json.loads(self._receive())):
            pass
        self.word = word
        return word

    def sees(self, marks):
        """Waits, without asking, for a board that another page has made."""
        return self.word["room"]["marks"] == marks or self.until(lambda word: word["room"]["marks"] == marks)
