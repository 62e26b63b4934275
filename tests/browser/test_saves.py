"""Nothing that a player or a browser ordinarily does loses a mark or a result."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from app.catalog import load_catalog
from app.puzzles.formats.links import puzzle_key
from tests.browser.player import free_cells

CHART = "nanro-030"
KEY = puzzle_key(load_catalog().chart(CHART).puzzle)
SAVE = f"atlas:v2:chart:{KEY}"
LABELS = free_cells(CHART, "#")
SAMPLES = Path(__file__).parents[1] / "static" / "fixtures"


def notice(player):
    return player.page.locator("#notice")


def export(player):
    player.choose("Settings")
    with player.page.expect_download() as download:
        player.button("Export").click()
    player.press("Escape")
    return download.value.path()


def import_file(player, file):
    player.choose("Settings")
    report = player.page.locator("#transfer-report")
    report.evaluate("report => report.replaceChildren()")
    with player.page.expect_file_chooser() as chooser:
        player.button("Import").click()
    chooser.value.set_files(file)
    expect(report).not_to_be_empty()
    said = report.inner_text()
    player.press("Escape")
    return said


def test_a_killed_page_loses_no_mark_undo_redo_or_time(player):
    player.page.clock.install()
    player.open(CHART).page.clock.run_for(30_000)
    player.click(*LABELS[:3])
    three = player.marks()
    player.press("z")
    two = player.marks()
    # The witness is in another process, so it sees only what has reached the browser's storage.
    witness = player.another_tab().visit("/")
    witness.page.wait_for_function("name => localStorage[name]?.includes('undo')", arg=SAVE)
    with player.page.expect_event("crash"), pytest.raises(Error):
        player.page.goto("chrome://crash")

    assert witness.open(CHART).marks() == two
    assert witness.seconds() >= 30
    witness.expect_attempt("local").press("y")
    assert witness.marks() == three
    witness.press("z", "z", "z")
    expect(witness.button("Undo")).to_be_disabled()


def test_two_tabs_move_in_turn_and_one_finishes(player):
    tabs = [player.open(CHART), player.another_tab().open(CHART)]
    for turn, cell in enumerate(LABELS):
        tabs[turn % 2].click(cell)
        expect(tabs[1 - turn % 2].cells.nth(cell)).to_have_attribute("data-mark", "filled")
    for tab in tabs:
        tab.expect_state("complete").expect_attempt("local")
    assert tabs[0].seconds() == tabs[1].seconds()


def test_a_tab_that_missed_every_event_still_destroys_nothing(player):
    player.page.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
    )
    stale, busy = player.open(CHART), player.another_tab().open(CHART)
    busy.click(*LABELS[:3])
    stale.page.wait_for_function("name => localStorage[name]?.split('@').length === 4", arg=SAVE)
    stale.click(LABELS[3])
    expect(busy.cells.nth(LABELS[3])).to_have_attribute("data-mark", "filled")
    assert {busy.marks()[cell] for cell in LABELS[:4]} == {"#"}


def test_blocked_storage_is_reported_and_play_goes_on(player):
    player.page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })""")
    player.open(CHART)
    expect(notice(player)).to_contain_text("blocks storage")
    player.solve().expect_attempt("first")


def test_full_storage_is_reported_and_saving_resumes_when_there_is_room(player):
    player.open(CHART).await_ticket().click(LABELS[0])
    player.page.evaluate("""() => { for (let size = 1 << 22, n = 0; size; ) {
      try { localStorage[`filler${n++}`] = "x".repeat(size); } catch { size >>= 1; } } }""")
    player.click(*LABELS[1:-2])
    expect(notice(player)).to_contain_text("full")
    player.page.evaluate("localStorage.removeItem('filler0')")
    player.click(LABELS[-2])
    expect(notice(player)).to_be_empty()
    marks = player.marks()
    assert player.reload().marks() == marks


def test_a_damaged_save_is_set_aside_and_costs_one_chart(player):
    player.open("nanro-001").solve()
    player.visit("/").page.evaluate(
        'key => localStorage.setItem(key, \'{"version":1,"mo\')', f"atlas:board:{KEY}"
    )
    player.open(CHART)
    expect(notice(player)).to_contain_text("set aside")
    player.solve()
    assert '{"version":1,"mo' in player.storage().values()
    player.open("nanro-001").expect_state("complete")


def test_a_newer_save_is_never_overwritten(player):
    newer = {f"atlas:v2:{kind}:{KEY}": '{"version":3}' for kind in ("chart", "attempt")}
    player.visit("/").page.evaluate("entries => Object.assign(localStorage, entries)", newer)
    player.open(CHART)
    expect(notice(player)).to_contain_text("newer version")
    player.solve()
    assert player.storage() == newer


def test_an_export_restores_an_empty_browser_and_combines_with_newer_work(new_player):
    source, empty, ahead = new_player(), new_player(), new_player()
    source.open("nuribou-001").solve()
    source.open(CHART).click(*LABELS[:2])
    file = export(source)
    ahead.open(CHART).click(*LABELS[2:5])
    newer = ahead.marks()

    assert import_file(empty.visit("/nuribou"), file) == "Imported progress on 2 charts."
    expect(empty.page.get_by_text("1 of 96 charts finished")).to_be_visible()
    assert empty.open(CHART).marks() == source.marks()
    empty.expect_attempt("local")
    import_file(ahead, file)
    assert [ahead.marks()[cell] for cell in LABELS[:5]] == ["#"] * 5
    expect(ahead.message).to_contain_text("marks from both devices")
    ahead.expect_attempt("local").press("z")
    assert ahead.marks() == newer
    ahead.press("z")
    assert ahead.marks() == source.marks()
    ahead.open("nuribou-001").expect_state("complete").expect_attempt("first")


def test_cells_that_two_devices_marked_differently_stay_ringed_until_they_are_seen_to(new_player):
    one, other = new_player().open(CHART), new_player().open(CHART)
    one.click(*LABELS[:3])
    other.click(*LABELS[:2], button="right")
    import_file(one.visit("/nanro"), export(other))
    one.open(CHART).click(LABELS[3])
    assert [one.marks()[cell] for cell in LABELS[:4]] == list("..##")
    assert one.having("data-outline") == LABELS[:2]
    expect(one.message).to_contain_text("two devices marked differently")
    one.click(LABELS[0])
    assert one.having("data-outline") == [LABELS[1]]
    one.button("OK").click()
    assert one.having("data-outline") == []


def test_a_wrong_cut_or_oversized_file_is_refused_by_name_and_changes_nothing(player, tmp_path):
    file = tmp_path / "<img src=x>.json"
    sample = (SAMPLES / "progress-v1.json").read_bytes()
    player.visit("/nanro")
    for content, cause in [
        (b"[1]", "not a Puzzle Atlas"),
        (sample[:-60], "cut short"),
        (b" " * 26_000_000, "too large"),
    ]:
        file.write_bytes(content)
        said = import_file(player, file)
        assert "“<img src=x>.json”" in said
        assert cause in said
        assert player.storage() == {}


def test_storage_of_version_1_opens_whole(player):
    stored = json.loads((SAMPLES / "storage-v1.json").read_text())
    player.visit("/").page.evaluate("entries => Object.assign(localStorage, entries)", stored)
    player.open("nuribou-001").expect_state("complete").expect_attempt("first")
    player.open("nanro-001").expect_attempt("assisted")
    assert len(player.having("data-pencil")) == 1
    expect(player.button("Redo")).to_be_enabled()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.visit("/nanro/editor").cells.first).to_have_text("3")
    expect(notice(player)).to_be_empty()


def test_a_finish_asks_the_browser_to_keep_its_storage(player):
    player.page.add_init_script("navigator.storage.persist = async () => { window.asked = true; }")
    player.open("nanro-001").solve()
    assert player.page.evaluate("window.asked")


def test_a_home_screen_app_with_empty_storage_says_where_the_progress_is(phone):
    phone.page.add_init_script("navigator.standalone = true")
    expect(notice(phone.visit("/"))).to_contain_text("Export there and Import here")
    expect(notice(phone.open(CHART).visit("/"))).to_be_empty()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_progress_file_imports_in_any_unicode_encoding(player, tmp_path, encoding):
    text = (SAMPLES / "progress-v1.json").read_text("utf-8")
    (file := tmp_path / "progress.json").write_text("\ufeff" * ("16" in encoding) + text, encoding)
    player.visit("/").choose("Settings")
    player.page.locator("input[type=file]").set_input_files(file)
    expect(player.dialog).to_contain_text("Imported progress on 2 charts.")
