"""What every visit to a set needs of the database."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from app.database import clock
from app.database.access import Access
from app.database.errors import Unavailable
from app.records.store import Store
from app.sets import store
from app.sets.contents import PuzzleSet
from app.times.tickets import Notary

_notaries: WeakKeyDictionary[Access, Notary] = WeakKeyDictionary()


async def visit(access: Access, id: str) -> PuzzleSet:
    """Finds a set and puts off its expiry, which costs two writes a day at most."""
    found, seen = await access.read(store.find, id)
    if clock.now() - seen > clock.DAY // 2:
        with suppress(Unavailable):  # A database that is full can still be read.
            await access.write(store.touch, id)
    return found


async def notary_of(access: Access) -> Notary:
    """It has the records' key, so one solve can count for both. It needs the database only once."""
    if access not in _notaries:
        _notaries[access] = Notary(await access.write(lambda database: Store(database).signing_key()))
    return _notaries[access]
