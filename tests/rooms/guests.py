"""Pages as a room's socket sees them."""

import json
import secrets
from contextlib import contextmanager

from websockets.sync.client import connect


def make_room(site, puzzle="nuribou/3/3/n."):
    return site.post("/api/rooms", json={"puzzle": puzzle}).raise_for_status().json()["path"]


def socket_path(path):
    return path.partition("#")[0].replace("/rooms/", "/internal/rooms/") + "/socket"


def marking(name, **cells):
    """Takes cells as `c4="#"`."""
    return {"do": "mark", "name": name, "changes": [[int(cell[1:]), mark] for cell, mark in cells.items()]}


class Guest:
    def __init__(self, path, name=""):
        self.path = path
        self.hello = {"secret": path.partition("#")[2], "seat": secrets.token_hex(16), "name": name}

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

    def offer(self, *acts, name=None):
        name = name or secrets.token_hex(6)
        self.send(json.dumps({"name": name, "acts": acts}))
        return name

    def do(self, *acts, name=None):
        """Returns the marks once the batch is answered."""
        name = self.offer(*acts, name=name)
        return self.until(lambda word: word["answered"] == name)["room"]["marks"]

    def until(self, test):
        while not test(word := json.loads(self._receive())):
            pass
        self.word = word
        return word

    def sees(self, marks):
        """Waits, without asking, for a board that another page has made."""
        return self.word["room"]["marks"] == marks or self.until(lambda word: word["room"]["marks"] == marks)
