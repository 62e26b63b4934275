"""The site in Japanese and German. Controls are found by their actions, whatever they are called."""

import re

import pytest
from playwright.sync_api import expect

from app.languages import language_of
from app.puzzles.games import GAMES
from tests.browser.player import free_cells
from tests.browser.test_look import CUT_OFF, OVERFLOW, PAGES
from tests.browser.test_offline import install
from tests.rooms.guests import make_room
from tests.server import running_server
from tests.sets.clubs import Club

# Reports all that a page ever shows or speaks, however briefly, hidden or not.
LISTEN = """(() => {
  const SPOKEN = ["aria-label", "title", "placeholder", "alt", "aria-description"];
  const hear = (node) => {
    const element = node.nodeType === 1 ? node : node.parentElement;
    if (!element || element.closest("script, style, noscript, code, kbd, [lang]:not(html)")) return;
    if (node.nodeType === 3) return heard.add(node.data);
    for (const name of SPOKEN) heard.add(node.getAttribute?.(name) ?? "");
    node.childNodes.forEach(hear);
  };
  const heard = new Set();
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === "childList" ? addedNodes : [target]).forEach(hear);
    window.report([...heard]);
    heard.clear();
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
})()"""
WORD = re.compile(r"[A-Za-z]{2,}")
# Addresses, codes and ids, and the names of formats, products and a controller's buttons.
NO_WORDS = re.compile(r"\S*[/?=]\S*|\b[0-9A-Z]+\b|Puzzle Atlas|Chrome|Linux|^Start$", re.ASCII)
PLAYERS_PAGES = [path for path in PAGES if path != "/docs"]


def act(player, action):
    scope = player.dialog if player.dialog.count() else player.page
    control = scope.locator(f"[data-action={action}]:visible").first
    if not control.count():
        player.page.locator("[data-action=menu]").click()
        control = player.dialog.locator(f"[data-action={action}]:visible").first
    control.click()


def finish(player):
    """By the board alone."""
    marks, is_nanro = player.marks(), player.chart_id.startswith("nanro")
    player.click(*(cell for cell in free_cells(player.chart_id, "#") if marks[cell] != "#"))
    if not is_nanro:
        act(player, "tool")
    player.expect_state("complete")


def read_hint(player):
    """Stage by stage, until it has made its mark."""
    marks = player.marks()
    player.press("h")
    player.settle().dialog.locator(".primary").click()
    expect(player.page.locator("#hint")).to_be_visible()
    while player.marks() == marks:
        player.settle().press("h")


def test_no_text_of_a_journey_bypasses_the_catalogue(new_player, server):
    player, heard = new_player(locale="ja"), set()
    player.page.expose_function("report", heard.update)
    player.page.add_init_script(LISTEN)
    for path in PLAYERS_PAGES:
        player.visit(path).page.wait_for_load_state("networkidle")
    for game in GAMES:
        player.open(f"{game}-002").click(*free_cells(player.chart_id, ".")[:6])
        act(player, "check")
        act(player, "share")
        expect(player.dialog.locator("#share-1")).to_be_visible()
        player.press("Escape", *"z" * 6, "t")
        finish(player.open(f"{game}-003"))
        player.settle().page.locator("#review").click()
        player.page.wait_for_load_state("networkidle")
        read_hint(player.open(f"{game}-096"))
        player.visit(f"/{game}").page.wait_for_load_state("networkidle")
    player.visit("/sync")
    act(player, "start")
    expect(player.dialog).to_be_visible()
    club = Club(server.client, title="部活")
    for path in (club.path, f"{club.path}/edit#{club.secret}", make_room(server.client, "nanro-004")):
        player.visit(path).page.wait_for_load_state("networkidle")

    kept = {word for forms in language_of("ja").catalogue.values() for word in WORD.findall(forms[0])}
    assert len(heard) > 1000
    assert {text for text in heard if not set(WORD.findall(NO_WORDS.sub("", text))) <= kept} == set()


@pytest.mark.parametrize("locale", ["de", "ja"])
def test_every_page_and_its_controls_fit_the_narrowest_phone(new_player, locale):
    player = new_player((320, 568), locale=locale)
    controls = player.page.locator(":is(button, .button, label, h1):visible:not(.unseen)")
    for path in PLAYERS_PAGES:
        player.visit(path)
        assert not player.page.evaluate(OVERFLOW)["x"], path
        assert controls.evaluate_all(CUT_OFF) == [], path
    finish(player.open("nuribou-001"))
    assert controls.evaluate_all(CUT_OFF) == []
    for dialog in player.page.locator("dialog").all():
        dialog.evaluate("dialog => dialog.showModal()")
        assert dialog.locator("button:visible, label:visible").evaluate_all(CUT_OFF) == []
        dialog.evaluate("dialog => dialog.close()")


def test_settings_change_the_language_of_a_first_solve_and_of_the_offline_copy(new_player, tmp_path):
    with running_server(tmp_path) as server:
        player = install(new_player, server, locale="de-AT")
        cell = free_cells("nanro-001", "#")[0]
        player.open("nanro-001").await_ticket().click(cell)
        assert player.page.context.cookies() == []
        player.page.locator("[data-action=menu]").click()
        player.page.locator("[data-value=settings]").click()
        player.dialog.get_by_label("日本語").click()
        expect(player.page.locator("html")).to_have_attribute("lang", "ja")
        assert player.ready().expect_attempt("first").marks()[cell] == "#"
        is_kept = "navigator.serviceWorker.ready.then(({ active }) => active.scriptURL.endsWith('=ja'))"
        while not player.visit("/").page.evaluate(is_kept):
            player.page.wait_for_timeout(200)
    player.open("nuribou-002")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("ぬりぼう第2問")


def test_each_person_in_a_room_reads_their_own_language(new_player, server):
    path = make_room(server.client, "nuribou-005")
    people = {locale: new_player(locale=locale).visit(path) for locale in ("en", "ja")}
    for player in people.values():
        player.settle().dialog.locator(".primary").click()
        player.ready().page.evaluate("document.querySelector('dialog[open]')?.close()")
    read = people["en"].page.locator("#hint"), people["ja"].page.locator("#hint")
    people["en"].settle().page.locator(".tools [data-action=hint]").click()
    expect(read[0]).to_contain_text(re.compile("[a-z]+ [a-z]+"))
    expect(read[1]).to_contain_text("。")
    expect(read[1]).not_to_contain_text(re.compile("[a-z]+ [a-z]+"))


def test_the_enter_that_picks_a_word_sends_no_form(player, server):
    club = Club(server.client)
    wide = "".join(chr(ord(sign) + 0xFEE0) for sign in club.code.lower() if sign != " ")
    player.visit("/join").page.get_by_label("Code").fill(wide)
    player.page.get_by_label("Your name").focus()
    keys = player.page.context.new_cdp_session(player.page)
    keys.send("Input.imeSetComposition", {"text": "やまだ", "selectionStart": 3, "selectionEnd": 3})
    keys.send("Input.insertText", {"text": "山田"})
    # Safari sends this after the word is in, with the code of an IME's keys.
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    keys.send("Input.dispatchKeyEvent", enter)
    player.page.keyboard.insert_text("花子")
    player.press("Enter")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Friday club")
    assert [row["name"] for row in club.rows()] == ["山田花子"]
