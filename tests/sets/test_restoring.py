"""What players' browsers put back into a database that was restored from an earlier backup."""

import pytest
from itsdangerous import URLSafeSerializer

from app.database.archive import read_archive, restore, write_archive
from app.moderation import ban
from app.sets.store import unlock
from app.sets.tables import COLLECTION
from tests.records.samples import opened_store
from tests.sets.clubs import LINK, Club


@pytest.fixture
def back_up(open_site, tmp_path, database_url):
    """Takes a backup, and returns a function that moves a club to an empty site that is restored from it."""

    def back_up(club):
        with opened_store(data_dir=tmp_path) as store, (tmp_path / "sets").open("w") as file:
            write_archive(COLLECTION, store.database, file)

        def go_back(banned=None):
            with opened_store(database_url=database_url) as store:
                (item,) = read_archive(COLLECTION, (tmp_path / "sets").read_text().splitlines())
                restore(COLLECTION, store.database, item)
                if banned:
                    ban(store.database, banned)
            club.site = open_site(database_url=database_url)

        return go_back

    return back_up


def times(club):
    return {row["name"]: sorted(row["times"].values()) for row in club.rows()}


def test_players_come_back_with_their_true_times_through_a_closed_door(site, back_up, wait):
    club = Club(site)
    ada = club.join("Ada")
    ada.open()
    club.step("close")
    go_back = back_up(club)
    club.step("open")
    wait(1)
    bo = club.join("Bo")
    bo.open(), bo.open("nanro-001"), bo.report("nanro-001", helped=True)
    wait(4)
    ada.finish(), bo.finish(LINK)
    go_back()
    assert times(club) == {"Ada": []}
    wait(60)
    ada.ask("me"), bo.finish("nanro-001")
    assert times(club) == {"Ada": [[5000, False]], "Bo": [[4000, False], [64_000, True]]}
    assert {row["id"] for row in club.rows()} == {ada.id, bo.id}


def test_a_name_that_is_taken_or_banned_by_then_is_told_apart(site, back_up):
    club, name = Club(site), "Wilhelmina Featherstone"
    go_back = back_up(club)
    first, rude = club.join(name), club.join("Rude")
    first.open(), rude.open()
    go_back(banned="rude")
    club.join(name)
    assert first.ask("me").json()["name"] == f"Wilhelmina Feather #{first.id[:4]}"
    assert rude.ask("me").json()["name"] == f"#{rude.id[:4]}"


def test_a_round_goes_on_though_the_backup_is_of_the_one_before(site, back_up, wait):
    club = Club(site, contest=True)
    practising = club.join("Ada")
    club.step("start")
    practising.open(), practising.finish()
    club.step("end", "release")
    go_back = back_up(club)
    wait(1)
    club.step("clear")
    wait(1)
    ada = club.join("Ada")
    club.step("start")
    running = ada.open().json()["state"]
    go_back()
    wait(7)
    ada.finish()
    assert (times(club), ada.open().json()["state"]) == ({"Ada": [[7000, False]]}, running)
    assert practising.open().status_code == 401


def test_a_voucher_is_no_good_after_a_clearing_or_to_anyone_else(site, back_up, wait):
    club = Club(site)
    go_back = back_up(club)
    ada, eve = club.join("Ada"), club.join("Eve")
    ada.open()
    go_back()
    eve.voucher = ada.voucher
    assert eve.ask("me").status_code == 401
    assert ada.ask("me").status_code == 200
    club.step("clear")
    assert ada.open().status_code == 401
    assert club.rows() == []


def test_a_link_that_was_replaced_since_costs_nobody_their_place(site, back_up, wait):
    club = Club(site)
    go_back = back_up(club)
    ada, bo = club.join("Ada"), club.join("Bo")
    ada.open(), bo.open()
    wait(2)
    ada.finish()
    club.as_maker("secret", next="f" * 32).raise_for_status()
    bo.finish()
    go_back()
    ada.open(), bo.open()
    assert times(club) == {"Ada": [[2000, False]], "Bo": [[2000, False]]}


def test_a_contest_that_had_ended_takes_no_late_finish(site, back_up, wait):
    club = Club(site, contest=True)
    ada = club.join("Ada")
    club.step("start")
    go_back = back_up(club)
    ada.open()
    wait(5)
    club.step("end")
    ended = ada.open().json()["state"]
    go_back()
    wait(5)
    late = club.join("Late")
    late.open(), late.finish(), ada.finish(), late.ask("me")
    assert (times(club), ada.open().json()["state"]) == ({"Ada": [], "Late": []}, ended)


def test_no_page_or_voucher_gives_away_the_key(site, tmp_path):
    club = Club(site)
    ada = club.join("Ada")
    answers = [ada.open(), club.as_maker("open"), club.as_maker("watch"), site.get(club.path)]
    with opened_store(data_dir=tmp_path) as store:
        key = unlock(store.database, club.id, club.secret).conduct.key
    _, vouched = URLSafeSerializer("unknown").loads_unsafe(ada.voucher)
    assert len(key) == 32
    assert "Ada" in vouched
    assert key not in "".join(answer.text for answer in answers) + str(vouched)
