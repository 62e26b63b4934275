"""Each way that an attempt keeps or changes its state, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import free_cells, link_to

CHART = "nuribou-003"


@pytest.fixture
def solver(player):
    return player.open(CHART).await_ticket()


@pytest.fixture
def timed(player):
    """A First solve whose page runs on a clock that the test can move."""
    player.page.clock.install()
    return player.open(CHART).await_ticket()


def set_hidden(player, hidden):
    script = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.page.evaluate(script, hidden)


def be_away(player, seconds):
    set_hidden(player, True)
    player.page.clock.fast_forward(seconds * 1000)
    set_hidden(player, False)


def test_a_first_solve_shows_the_servers_time(solver):
    with solver.page.expect_response(lambda answer: "finishes" in answer.url and answer.ok) as finish:
        solver.solve()
    ms = finish.value.json()["ms"]
    expect(solver.page.locator("#finish h2")).to_have_text(f"Finished in 0:{ms // 1000:02}.{ms // 100 % 10}")
    solver.expect_attempt("first").reload().expect_state("complete").expect_attempt("first")


def test_a_reload_makes_it_local(solver):
    solver.reload().expect_attempt("local", because="reloaded").solve().expect_attempt("local")
    expect(solver.offer).to_be_hidden()


def test_the_atlas_and_back_and_back_and_forward_are_unbroken(solver):
    solver.click(free_cells(CHART, "#")[0])
    solver.press("Escape")
    solver.page.get_by_role("link", name="Continue").click()
    solver.ready().page.go_back()
    solver.page.go_forward()
    solver.ready().expect_attempt("first").solve().expect_attempt("first")


def test_a_page_restored_from_the_back_forward_cache_is_unbroken(whole_browser, new_player):
    player = new_player(browser=whole_browser).open(CHART).await_ticket()
    # Playwright loses sight of a restored page, so the page reports on itself.
    report = """() => addEventListener("pageshow", ({ persisted }) => setTimeout(() => {
      localStorage.report = `${persisted} ${document.querySelector("[role=grid]").dataset.attempt}`;
    }, 1200))"""
    player.page.evaluate(report)
    player.visit("/nuribou").page.evaluate("history.back()")
    watcher = player.another_tab().visit("/")
    assert watcher.page.wait_for_function("() => localStorage.report").json_value() == "true first"


def test_dialogs_and_restart_change_nothing_and_the_clock_goes_on(timed):
    timed.click(free_cells(CHART, "#")[0])
    timed.choose("Rules")
    timed.page.clock.run_for(90_000)
    timed.press("Escape", "r", "Enter")
    timed.expect_attempt("first")
    assert timed.seconds() >= 89


def test_pause_asks_hides_the_board_and_stops_the_clock(timed):
    timed.choose("Pause")
    timed.button("Cancel").click()
    timed.expect_attempt("first").choose("Pause")
    timed.button("Pause").click()
    expect(timed.grid).to_be_hidden()
    before, marks = timed.seconds(), timed.marks()
    timed.page.clock.run_for(30_000)
    timed.press("x")
    timed.reload()
    assert (timed.seconds(), timed.marks()) == (before, marks)
    timed.button("Resume").click()
    expect(timed.grid).to_be_visible()
    timed.expect_attempt("local", because="paused")


def test_a_minute_away_in_all_is_allowed_and_counted(timed):
    be_away(timed, 25)
    be_away(timed, 25)
    timed.expect_attempt("first")
    assert timed.seconds() >= 50
    be_away(timed, 25)
    timed.expect_attempt("local", because="more than a minute")


def test_a_long_absence_is_not_counted(timed):
    be_away(timed, 3000)
    timed.expect_attempt("local")
    assert timed.seconds() < 600


def test_a_page_suspended_while_showing_is_local(timed):
    timed.page.clock.fast_forward(40_000)
    timed.expect_attempt("local", because="suspended")


def test_a_frozen_page_is_local(solver):
    solver.page.evaluate("document.dispatchEvent(new Event('freeze'))")
    solver.expect_attempt("local", because="suspended")


@pytest.mark.parametrize("hours", [1, -1])
def test_a_moved_system_clock_is_local_and_adds_no_time(solver, hours):
    solver.page.evaluate(
        "shift => { const real = Date.now; Date.now = () => real() + shift; }", hours * 3_600_000
    )
    solver.expect_attempt("local", because="clock jumped")
    assert 0 <= solver.seconds() < 600


def test_a_second_tab_makes_both_local(solver):
    solver.another_tab().open(CHART).expect_attempt("local", because="second tab")
    solver.expect_attempt("local")


def test_a_slow_phone_that_stalls_is_not_demoted(solver):
    solver.page.context.new_cdp_session(solver.page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    solver.page.evaluate("() => { for (const end = performance.now() + 3000; performance.now() < end; ); }")
    solver.solve().expect_attempt("first")


def test_a_page_that_is_never_shown_starts_nothing(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.add_init_script(
        "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
    )
    player.visit("/nanro/4").page.wait_for_load_state("networkidle")
    assert player.storage() == {}
    assert not any("attempts" in url for url in asked)
    set_hidden(player, False)
    player.ready().await_ticket().expect_attempt("first")


@pytest.mark.parametrize("way", ["edit", "replay", "restart"])
def test_play_after_the_finish_is_practice_and_changes_no_result(solver, way):
    def results():
        (save,) = (text for name, text in solver.storage().items() if ":chart:" in name)
        return json.loads(save)["results"]

    solver.solve().expect_attempt("first")
    expect(solver.offer).to_be_visible()
    first = results()
    if way == "edit":
        solver.click(*free_cells(CHART, "#")[:2])
    elif way == "replay":
        solver.button("Replay").click()
    else:
        solver.press("n", "Enter")
    solver.expect_state("playing").expect_attempt("practice").reload().expect_attempt("practice")
    expect(solver.page.locator("#time")).to_be_empty()
    solver.solve().expect_attempt("practice")
    assert results() == first


def test_no_server_at_the_start_is_local(player):
    player.lose_server()
    player.open(CHART).expect_attempt("local", because="at the start")


def test_an_outage_in_between_and_one_dropped_finish_cost_nothing(solver):
    solver.lose_server()
    solver.click(free_cells(CHART, "#")[0])
    expect(solver.page.get_by_text("not being checked")).to_be_visible()
    solver.regain_server()
    solver.await_clock(1)  # The server refuses a time under a second, which would use the retry.
    solver.page.route("**/api/finishes", lambda route: route.abort(), times=1)
    solver.solve()
    expect(solver.offer).to_be_visible()
    solver.expect_attempt("first")


def test_no_server_at_the_finish_is_recognised_at_once_and_confirmed_later(solver):
    solver.lose_server()
    solver.solve().expect_attempt("local")
    expect(solver.page.locator("#finish")).to_contain_text("confirmed later")
    solver.page.goto("about:blank")
    solver.regain_server()
    solver.visit("/nuribou").page.wait_for_function(
        "() => Object.values(localStorage).join().includes('\"confirmed\":true')"
    )
    solver.open(CHART).expect_attempt("local")


def test_a_linked_finish_that_is_confirmed_after_a_reload_keeps_its_true_time(player):
    player.page.clock.install()
    player.open_link(link_to("nanro", "2?", "AA")).lose_server()
    player.page.clock.run_for(20_000)
    player.click(1)
    moved_at = player.seconds()
    player.page.clock.run_for(100_000)
    player.expect_state("playing").regain_server()
    player.reload().expect_state("complete").expect_attempt("local")
    assert moved_at - 5 <= player.seconds() <= moved_at + 1


def test_a_slow_receipt_is_waited_for_and_a_note_made_meanwhile_is_not_practice(player):
    player.page.route("**/api/finishes", lambda route: None)
    player.page.clock.install()
    player.open("nanro-006").await_ticket().stop_time()
    with player.page.expect_request("**/api/finishes"):
        player.click(*free_cells("nanro-006", "#"))
    player.click(free_cells("nanro-006", ".")[0], button="right")
    player.resume_time()
    player.expect_state("complete").page.unroute("**/api/finishes")
    expect(player.offer).to_be_visible()
    player.expect_attempt("first")


@pytest.mark.parametrize("way", ["Next chart", "Back to the atlas"])
def test_leaving_while_the_server_stalls_at_the_finish_costs_nothing(solver, way):
    solver.page.route("**/api/finishes", lambda route: None, times=1)
    # A finish that reaches the server seconds late is Local, so no time may pass on a slow machine.
    finished_at = (
        "JSON.parse(Object.values(localStorage).find(v => v.includes('results'))).results[0].finishedAt"
    )
    solver.solve().page.clock.set_fixed_time(solver.page.evaluate(finished_at) / 1000)
    solver.page.get_by_role("link", name=way).click()
    solver.page.wait_for_function("() => Object.values(localStorage).join().includes('receipt')")
    expect(solver.open(CHART).expect_attempt("first").offer).to_be_visible()


def test_a_link_finished_without_the_server_is_confirmed_from_the_atlas_though_edited_since(player):
    player.open_link(link_to("nanro", "2??", "AAA")).lose_server()
    player.click(1, 2)
    player.page.goto("about:blank")
    player.regain_server()
    expect(player.visit("/nanro").page.locator("#others")).to_contain_text("finished in")


def test_reloading_into_a_daily_never_seen_is_a_first_solve(player):
    player.page.route("**/internal/dailies/**", lambda route: route.abort(), times=1)
    player.visit("/nanro/daily")
    expect(player.page.locator("#notice")).to_contain_text("needs the server")
    player.reload().await_ticket().expect_attempt("first")
