"""A person at a page in a browser that Selenium drives."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def until(self, condition):
        wait = WebDriverWait(self.driver, 30, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def see(self, selector):
        """Waits until something that matches is showing, and returns it."""
        return self.until(lambda: next((each for each in self.all(selector) if each.is_displayed()), None))

    def read(self, selector, words):
        self.until(lambda: words in self.see(selector).text)

    def visit(self, path):
        self.driver.get(self.url + path)

    def open(self, path):
        self.visit(path)
        self.see("[role=grid][data-state]")

    def click(self, *cells):
        self.until(lambda: not self.all(".shield"))
        board = self.all("[role=gridcell]")
        for cell in cells:
            board[cell].click()
        # A stroke is painted first, and saved just after.
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def choose(self, name):
        def press():
            scope = "//dialog[@open]" if self.all("dialog[open]") else ""
            path = f"{scope}//button[normalize-space()='{name}' or @aria-label='{name}']"
            shown = [each for each in self.driver.find_elements(By.XPATH, path) if each.is_displayed()]
            if not shown or self.all(".shield"):
                return False
            shown[0].click()
            return True

        self.until(press)

    def type(self, keys):
        self.driver.switch_to.active_element.send_keys(keys)

    def marks(self):
        script = "return [...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.dataset.mark)"
        return self.driver.execute_script(script)

    def expect_finish(self, attempt):
        grid = self.see("[role=grid][data-state=complete]")
        if attempt == "first":
            self.see("[data-action=claim]")
        assert grid.get_attribute("data-attempt") == attempt
