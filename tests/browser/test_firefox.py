"""One whole chart in a second browser engine."""

from selenium import webdriver

from tests.browser.player import free_cells
from tests.browser.visitor import Visitor
from tests.programs import require_program


def test_a_first_solve_by_mouse_and_keys(server):
    options = webdriver.FirefoxOptions()
    options.binary_location = require_program("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(require_program("geckodriver"))
    with webdriver.Firefox(options, service) as firefox:
        visitor = Visitor(firefox, server.url)
        visitor.open("/nanro/1")
        first, *rest = free_cells("nanro-001", "#")
        visitor.click(first)
        visitor.type("z ")
        visitor.click(*rest)
        visitor.expect_finish("first")
