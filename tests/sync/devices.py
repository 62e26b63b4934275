"""Browsers as the sync routes see them: each has its own cookie."""

import json


class Device:
    def __init__(self, site, name="Phone", secret="", cookie="atlas_device"):
        self.site, self.name, self.secret, self.cookie = site, name, secret, cookie

    def post(self, route, headers=None, **body):
        self.site.cookies.clear()
        cookie = {"Cookie": f"{self.cookie}={self.secret}"} if self.secret else {}
        response = self.site.post(f"/internal/sync/{route}", json=body, headers=cookie | (headers or {}))
        self.secret = response.cookies.get(self.cookie, self.secret)
        return response

    def ask(self, route, **body):
        return self.post(route, **body).raise_for_status().json()

    def start(self):
        self.recovery = self.ask("start", device=self.name)["recovery"]["code"]
        return self

    def code(self):
        return self.ask("code")["code"]

    def join(self, code):
        return self.post("join", code=code, device=self.name)

    def paired(self, name="Laptop"):
        other = Device(self.site, name)
        other.join(self.code()).raise_for_status()
        return other

    def exchange(self, *writes, since=0):
        return self.ask("exchange", since=since, writes=writes)

    def names(self):
        return [device["name"] for device in self.ask("status")["devices"]]


def write(name="chart:a", base=0, **fields):
    return {"name": name, "base": base, "text": json.dumps({"version": 1, **fields}, ensure_ascii=False)}
