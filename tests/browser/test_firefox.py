"""One whole chart in a second browser engine."""

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import free_cells
from tests.programs import require_program


def test_a_first_solve_by_mouse_and_keys(server):
    options = webdriver.FirefoxOptions()
    options.binary_location = require_program("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(require_program("geckodriver"))
    with webdriver.Firefox(options, service) as firefox:
        firefox.get(f"{server.url}/nanro/1")
        wait = WebDriverWait(firefox, 30)
        cells = wait.until(lambda _: firefox.find_elements(By.CSS_SELECTOR, "[role=gridcell]"))
        first, *rest = free_cells("nanro-001", "#")
        cells[first].click()
        firefox.switch_to.active_element.send_keys("z ")
        for cell in rest:
            cells[cell].click()
        wait.until(lambda _: firefox.find_element(By.CSS_SELECTOR, "[data-action=claim]").is_displayed())
        grid = firefox.find_element(By.CSS_SELECTOR, "[role=grid]")
        assert (grid.get_attribute("data-state"), grid.get_attribute("data-attempt")) == ("complete", "first")
