import asyncio
import gc
import weakref

import pytest

from app.database.batches import MOST_AT_ONCE, Batches
from app.database.errors import Unavailable
from app.messages import Say


def written(names, write=list):
    """Submits them all at once, each to the queue of its first letter. Returns the batches and outcomes."""
    offered = []

    async def note_and_write(items):
        offered.append(items)
        return write(items)

    async def submit_all():
        batches = Batches(note_and_write)
        return await asyncio.gather(*(batches.submit(n[0], n) for n in names), return_exceptions=True)

    return offered, asyncio.run(submit_all())


def test_what_arrives_during_a_write_shares_the_next_and_nobody_is_answered_early():
    async def scene():
        offered, committed = asyncio.Queue(), asyncio.Semaphore(0)

        async def write(items):
            offered.put_nowait(items)
            await committed.acquire()
            return items

        batches = Batches(write)
        first = batches.submit("a", 1)
        assert await offered.get() == [1]
        rest = [batches.submit("b", 2), batches.submit("c", 3)]
        assert not first.done()
        committed.release()
        assert await offered.get() == [2, 3]
        assert [done.done() for done in (first, *rest)] == [True, False, False]
        committed.release()
        assert await asyncio.gather(first, *rest) == [1, 2, 3]

    asyncio.run(scene())


def test_a_refusal_reaches_only_its_own_writer():
    refusal = ValueError()
    assert written(["a", "b", "c"], lambda _: ["A", refusal, "C"])[1] == ["A", refusal, "C"]


def test_a_long_queue_keeps_its_order_and_lets_a_short_one_in():
    long = [f"a{number}" for number in range(MOST_AT_ONCE + 5)]
    offered, outcomes = written([*long, "b"])
    assert offered == [["a0", "b", *long[1 : MOST_AT_ONCE - 1]], long[MOST_AT_ONCE - 1 :]]
    assert outcomes == [*long, "b"]


def test_what_a_write_leaves_is_offered_again_with_other_queues_first():
    names = ["a1", "a2", "a3", "b1", "c1", "b2"]
    offered, outcomes = written(names, lambda items: items[:1])
    assert [items[0] for items in offered] == ["a1", "b1", "c1", "a2", "b2", "a3"]
    assert outcomes == names


def test_all_who_wait_share_a_fault_of_the_database():
    error = Unavailable(Say("Sorry."))

    def fail(_):
        raise error

    offered, outcomes = written(["a"] * (MOST_AT_ONCE + 1), fail)
    assert (len(offered), outcomes) == (1, [error] * (MOST_AT_ONCE + 1))


@pytest.mark.parametrize("bad", ["a1", "b1", "c1", "a2", "a3"])
def test_an_item_that_breaks_the_write_fails_alone(bad):
    names, error, kept = ["a1", "b1", "c1", "a2", "a3"], KeyError(), []

    def write(items):
        if bad in items:
            raise error
        kept.extend(items)
        return items

    assert written(names, write)[1] == [error if name == bad else name for name in names]
    assert kept == [name for name in names if name != bad]


def test_what_was_submitted_is_written_though_nobody_waits_for_it():
    async def scene():
        kept = []

        async def write(items):
            kept.extend(items)
            return items

        batches = Batches(write)
        batches.submit("a", 1).cancel()
        assert await batches.submit("a", 2) == 2
        assert kept == [1, 2]

    asyncio.run(scene())


def test_a_writer_who_gives_up_leaves_nothing_in_memory_and_spoils_nothing():
    async def scene():
        offered, committed = asyncio.Queue(), asyncio.Event()

        async def write(items):
            offered.put_nowait(items)
            await committed.wait()
            return items

        batches = Batches(write)
        under_way, patient = (asyncio.create_task(batches.submit_while_wanted("a", n)) for n in (1, 2))
        await offered.get()
        large = set()
        waiting, kept = asyncio.create_task(batches.submit_while_wanted("a", large)), weakref.ref(large)
        await asyncio.sleep(0)
        under_way.cancel()
        waiting.cancel()
        await asyncio.wait([under_way, waiting])
        del large, waiting
        gc.collect()
        assert kept() is None
        committed.set()
        assert await patient == 2
        assert offered.empty()

    asyncio.run(scene())
