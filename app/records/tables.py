"""The tables that records use. A change here needs a migration in `app.database`."""

from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text

from app.database.shares import source_column

metadata = MetaData()

records = Table(
    "records",
    metadata,
    Column("id", Text, primary_key=True),
    Column("puzzle", Text, nullable=False),
    Column("chart", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("ms", Integer, nullable=False),
    Column("finished", BigInteger, nullable=False),
    source_column(),
    Index("records_by_source", "source", "finished"),
    Index("records_by_rank", "puzzle", "ms", "finished", "id"),
)

# Without these ids, sending the same receipt again would bring a removed entry back.
removals = Table("removals", metadata, Column("id", Text, primary_key=True))
