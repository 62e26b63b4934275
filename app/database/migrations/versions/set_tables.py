"""Create the sets and their times."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "sets",
        Column("id", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("secret", "title", "puzzles")),
        Column("seen", BigInteger, nullable=False),
    )
    op.create_table(
        "set_times",
        *(Column(name, Text, primary_key=True) for name in ("owner", "id")),
        *(Column(name, Text, nullable=False) for name in ("puzzle", "name")),
        *(Column(name, BigInteger, nullable=False) for name in ("ms", "finished")),
    )
