"""Give sets a code and players, whose solves take the place of claimed times."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, Text, text

from app.database.migrations.claimed_times import players_and_solves

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("sets", Column("code", Text, nullable=False, server_default=""))
    op.add_column("sets", Column("conduct", Text, nullable=False, server_default="{}"))
    op.create_index("sets_by_code", "sets", ["code"])
    players = op.create_table(
        "set_players",
        *(Column(name, Text, primary_key=True) for name in ("owner", "id")),
        *(Column(name, Text, nullable=False) for name in ("secret", "name")),
        Column("joined", BigInteger, nullable=False),
        Column("removed", Boolean, nullable=False),
        Column("source", Integer),
    )
    op.create_index("set_players_by_source", "set_players", ["source"])
    solves = op.create_table(
        "set_solves",
        *(Column(name, Text, primary_key=True) for name in ("owner", "player", "puzzle")),
        *(Column(name, BigInteger, nullable=False) for name in ("started", "opened")),
        Column("finished", BigInteger),
        Column("helped", Boolean, nullable=False),
    )
    connection = op.get_bind()
    for owner in connection.scalars(text("SELECT DISTINCT owner FROM set_times")).all():
        times = connection.execute(text("SELECT * FROM set_times WHERE owner = :owner"), {"owner": owner})
        for table, rows in zip((players, solves), players_and_solves(times.mappings().all()), strict=True):
            op.bulk_insert(table, [row | {"owner": owner} for row in rows])
    op.drop_table("set_times")
