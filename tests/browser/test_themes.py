"""The site beside a browser's own idea of a theme."""

from io import BytesIO

import pytest
from PIL import Image


@pytest.mark.parametrize("theme", ["light", "dark", "system"])
def test_an_automatic_dark_mode_changes_nothing(new_player, theme):
    player = new_player((390, 844), color_scheme="dark", reduced_motion="reduce").open("nuribou-030")
    player.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)

    def picture():
        return Image.open(BytesIO(player.button("White").screenshot())).tobytes()

    own = picture()
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert picture() == own
