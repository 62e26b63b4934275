"""Create the records, their removals and the signing key."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "records",
        Column("id", Text, primary_key=True),
        Column("puzzle", Text, nullable=False),
        Column("chart", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("ms", Integer, nullable=False),
        Column("finished", BigInteger, nullable=False),
    )
    op.create_index("records_by_rank", "records", ["puzzle", "ms", "finished", "id"])
    op.create_table("removals", Column("id", Text, primary_key=True))
    op.create_table(
        "signing_keys",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("secret", Text, nullable=False),
    )
