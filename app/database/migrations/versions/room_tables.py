"""Create the rooms and their moves."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("id", Text, primary_key=True),
        Column("secret", Text, nullable=False),
        Column("puzzle", Text, nullable=False),
        Column("seen", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "room_moves",
        Column("owner", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("stamp", BigInteger, nullable=False),
        Column("changes", Text, nullable=False),
    )
