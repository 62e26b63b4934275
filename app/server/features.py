"""The features that make up the site. No other module of the server names one."""

from app.atlas import routes as atlas
from app.editor import routes as editor
from app.learn import routes as learn
from app.play import routes as play
from app.records import routes as records
from app.rooms import routes as rooms
from app.sets import routes as sets
from app.sync import routes as sync

# Routes are tried in order: the busiest first, and last the atlas, whose pages match almost anything.
FEATURES = [module.feature for module in (play, sync, records, rooms, sets, editor, learn, atlas)]
