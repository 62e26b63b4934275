"""The database's present shape. Each package that stores something adds its tables to `metadata`.

A change to any table needs a migration and a new `REVISION`, and a test holds the two together.
"""

from sqlalchemy import MetaData

REVISION = "0005"

metadata = MetaData()
