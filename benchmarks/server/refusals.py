"""What the costliest requests that the server refuses cost it, in ordinary checks. The target is 50."""

import asyncio
from urllib.parse import quote

import psutil

from benchmarks.server.client import ask_once, get, post
from benchmarks.server.workload import boards, fresh_server, largest_link

REPEATS = 20
COMBINING = "a" + "\u0344" * 16_000 + "\u0316" * 16_000
DRAFT = {"game": "nuribou", "width": 30, "height": 30}


def refused_requests() -> dict[str, bytes]:
    def history(moves: bytes) -> bytes:
        return post("/internal/soundness", b'{"puzzle":"nanro-001","moves":[%s]}' % moves)

    return {
        "A history of 500,000 zeros": history(b"0," * 499_999 + b"0"),
        "A history of 100,000 zeros": history(b"0," * 99_999 + b"0"),
        "The longest history, with a bad last move": post(
            "/internal/soundness", {"puzzle": "nanro-001", "moves": "0#," * 66_000 + "0"}
        ),
        "A draft of 20,000 givens": post("/internal/examine", DRAFT | {"givens": [0] * 20_000}),
        "A draft whose every given is bad": post("/internal/examine", DRAFT | {"givens": ["x"] * 900}),
        "A name of 32,000 combining marks": post("/api/records", {"receipt": "", "name": COMBINING}),
        "A set with such a title": post("/api/sets", {"puzzles": ["nanro-001"], "title": COMBINING}),
        "A set of 49 of the largest boards and a bad link": post(
            "/api/sets", {"title": "A", "puzzles": [*(largest_link("nanro", n) for n in range(49)), "?"]}
        ),
        "A sync exchange of 1 MB with no cookie": post(
            "/internal/sync/exchange", b"[%s0]" % (b"0," * 500_000)
        ),
        "A file of 1 MB that is no puzzle": post("/internal/read", {"text": "%25" * 340_000}),
        "2 MB of escapes": post("/internal/read", {"text": '\\"' * 500_000}),
        "A link of 20,000 near misses": get("/play?link=" + quote("nanro/ play?" * 1600)),
        "Wrong marks for the largest board": post(
            "/api/check", {"puzzle": largest_link("nanro"), "marks": []}
        ),
        "10,000 headers": get("/", "a:\r\n" * 10_000),
    }


async def main() -> None:
    with fresh_server(ATLAS_RATE_LIMIT="off") as server:
        process = psutil.Process(server.process.pid)

        def spent() -> float:
            return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children()])

        async def cost_of(requests: list[bytes]) -> tuple[float, int]:
            await ask_once(server.port, requests[0])
            before = spent()
            for request in requests:
                reply = await ask_once(server.port, request)
            return (spent() - before) / len(requests), reply.status

        check, _ = await cost_of([post("/api/check", board) for board in boards("nanro")] * 4)
        print(f"A check on a new connection: {check * 1000:.2f} ms")
        for name, request in refused_requests().items():
            cost, status = await cost_of([request] * REPEATS)
            print(f"{name}: {status}, {cost / check:.0f} checks")


if __name__ == "__main__":
    asyncio.run(main())
