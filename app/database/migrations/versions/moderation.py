"""Remember the names that the host has banned, and what has been deleted."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "banned_names", Column("folded", Text, primary_key=True), Column("name", Text, nullable=False)
    )
    op.create_table(
        "deletions",
        Column("id", Text, primary_key=True),
        Column("at", BigInteger, nullable=False, index=True),
    )
