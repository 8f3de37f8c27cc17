"""Who meets whom under each schedule, and what the ratings then say."""

import json
import re
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import rulelang
from arena.bots import trust
from arena.bots.conditions import Conditions
from arena.bots.programs import Program, read_program
from arena.ladder.admission import Trial, try_entry
from arena.ladder.deals import Plan, plan_games, repeated_deals
from arena.ladder.opponents import Opponents
from arena.ladder.outcomes import outcome_of
from arena.ladder.standings import Record, read_standings
from arena.learn.arms import Arm
from arena.learn.matches import Matches
from arena.learn.settings import Settings
from arena.replays.recording import rerun
from arena.reports.charts import over_the_budget
from arena.reports.runs import read_run
from arena.storage.rules import Rules
from tests.arena.contests import by_name, folder_of, picker, picks, played, rated  # noqa: F401
from tests.arena.helpers import FIRST, as_json, needs_sandbox, run, write

pytestmark = pytest.mark.usefixtures("played")
NOISY = {f"bot{at}": picker(5 * at, 5 * at + 50) for at in range(7)}
TWO, FOUR = (SimpleNamespace(name="game", players=n, teams=[(seat,) for seat in range(n)]) for n in (2, 4))
CRASH = "def act(decision):\n    raise ValueError('no idea')\n"
ILLEGAL = "def act(decision):\n    return {'action': 'Pass'}\n"


def programs(count, seats=lambda at: []):
    manifests = (f'command = "true"\nseats = {seats(at)}'.encode() for at in range(count))
    return {f"id{at}": Program(f"id{at}", {"bot.toml": manifest}) for at, manifest in enumerate(manifests)}


def planned(game, schedule, bots, degree):
    games = plan_games(game, Plan(schedule, degree=degree), bots)
    return {(one.seed, one.lineup) for one in games}


@pytest.mark.parametrize("degree", [2, 5, 12])
@pytest.mark.parametrize("restricted", [False, True])
@pytest.mark.parametrize(("game", "schedule"), [(TWO, "pairs"), (FOUR, "tables")])
def test_a_new_entry_is_in_every_new_game(game, schedule, restricted, degree):
    def seats(at):
        return [[], [0], [1, 2, 3]][at % 3] if restricted else []

    before = planned(game, schedule, programs(2, seats), degree)
    for count in range(3, 20):
        bots = programs(count, seats)
        after = planned(game, schedule, bots, degree)
        assert after - before and all(f"id{count - 1}" in lineup for _, lineup in after - before)
        allowed = {name: bot.manifest.seats or range(4) for name, bot in bots.items()}
        assert all(seat in allowed[bot] for _, lineup in after for seat, bot in enumerate(lineup))
        before = after


def test_two_hundred_entries_sit_equally_often_in_each_of_four_seats():
    games = planned(FOUR, "tables", programs(200), 24)
    assert len(games) == 3200 and all(len(set(lineup)) == 4 for _, lineup in games)
    assert set(Counter((seat, bot) for _, lineup in games for seat, bot in enumerate(lineup)).values()) == {
        16
    }
    assert set(Counter((seed, frozenset(lineup)) for seed, lineup in games).values()) == {4}


def test_each_bot_of_a_sparse_pool_meets_as_many_as_the_degree():
    games = planned(TWO, "pairs", programs(30), 6)
    assert set(Counter(lineup[0] for _, lineup in games).values()) == {6}
    assert games == {(seed, lineup[::-1]) for seed, lineup in games}


@pytest.mark.parametrize("players", [1, 2, 4])
def test_names_change_nothing(players, played):  # noqa: F811
    spec, bots = picks(players), {**NOISY, "copy": NOISY["bot3"]}
    other = dict(zip(bots, ["z", "random", "Y", "x x", "é", "0", "a", "m"], strict=True))
    first = rated(spec, bots, "--degree", 4)
    second = rated(spec, {other[name]: code for name, code in bots.items()}, "--degree", 4, folder="other")
    for name, entry in by_name(first).items():
        keys = ["elo", "elo_low", "elo_high", "rank", "bound"] + ["points"] * (name not in ("copy", "bot3"))
        assert [entry[key] for key in keys] == [by_name(second)[other[name]][key] for key in keys]
    assert by_name(first)["copy"]["rank"] == by_name(first)["bot3"]["rank"]
    challenger = write("new.py", picker(20, 70))
    found = [
        as_json("evaluate", spec, challenger, "--pool", one, "--workers", 1) for one in ("pool", "other")
    ]
    assert found[0]["elo"] == found[1]["elo"]
    played.clear()
    Path("pool/bot0.py").rename("pool/renamed.py")
    assert by_name(rated(spec, {}, "--degree", 4))["renamed"]["elo"] == by_name(first)["bot0"]["elo"]
    assert not played


@pytest.mark.parametrize(
    ("players", "code"),
    [(1, picker(7, 77)), (2, picker(7, 77)), (4, picker(7, 77)), (2, NOISY["bot2"]), (4, NOISY["bot2"])],
    ids=["scores", "pairs", "tables", "a copy in pairs", "a copy at tables"],
)
def test_adding_an_entry_plays_only_its_games_and_rates_as_from_nothing(players, code, played):  # noqa: F811
    spec = picks(players)
    rated(spec, NOISY, "--degree", 4)
    played.clear()
    grown = rated(spec, {"added": code}, "--degree", 4)
    assert played and all("added" in names for names in played)
    fresh = rated(spec, {**NOISY, "added": code}, "--degree", 4, folder="fresh")
    assert {one["name"]: one["elo"] for one in grown["entries"]} == {
        one["name"]: one["elo"] for one in fresh["entries"]
    }


@pytest.mark.parametrize("players", [2, 3, 5])
def test_luck_cancels_within_a_deal(players):
    pool = rated(picks(players, "int(player == lucky)"), dict(list(NOISY.items())[:5]), "--degree", 4)
    assert {(one["elo"], one["rank"], one["points"] / one["games"]) for one in pool["entries"]} == {
        (1500, 1, 0.5)
    }


def test_the_whole_finishing_order_counts():
    pool = rated(picks(4), {f"n{n}": picker(n) for n in (1, 2, 3, 4)})
    assert [(one["name"], one["bound"]) for one in pool["entries"]] == [
        ("n4", "lower"),
        ("n3", None),
        ("n2", None),
        ("n1", "upper"),
    ]
    assert [one["points"] / one["games"] for one in pool["entries"]] == pytest.approx([1, 2 / 3, 1 / 3, 0])
    assert pool["schedule"] == "tables" and pool["entries"][1]["elo"] > pool["entries"][2]["elo"]


@pytest.mark.parametrize("teams", [[[0, 1], [2, 3]], [[0, 2], [1, 3]], [[1], [0, 2, 3]], [[0, 3], [1], [2]]])
def test_teams_sit_together(teams, played):  # noqa: F811
    spec = picks(4, teams=teams)
    pool = rated(spec, {"strong": picker(9), "middling": picker(5), "weak": picker(1)}, "--degree", 4)
    assert [one["bound"] for one in pool["entries"]] == ["lower", None, "upper"]
    found = as_json("evaluate", spec, write("best.py", picker(20)), "--pool", "pool", "--workers", 1)
    assert (found["bound"], found["rank"]) == ("lower", 1)
    assert {tuple(row["seats"]) for row in found["results"]} == set(map(tuple, teams))
    assert all(len({names[seat] for seat in team}) == 1 for names in played for team in teams)
    refused = run("pool", spec, "pool", "--schedule", "paper")
    assert refused.exit_code == 2 and "does not suit" in refused.stderr


@pytest.mark.parametrize(("players", "teams"), [(1, ""), (3, "[[0, 1, 2]]"), (2, "")])
def test_bots_that_play_alone_are_ranked_by_mean_score_on_the_same_seeds(players, teams, played):  # noqa: F811
    gambler = picker(0).replace("randint(0, 0)", "choice([0, 0, 99])")
    spec = picks(players, "picks[0] - 200", teams)
    pool = rated(spec, {"steady": picker(9), "gambler": gambler, "quitter": CRASH})
    assert [one["name"] for one in pool["entries"]] == ["gambler", "steady", "quitter"]
    assert by_name(pool)["steady"]["score"] == -191 and all(len(set(names)) == 1 for names in played)
    games = read_standings(Path("pool")).games
    assert set(Counter(game.seed for game in games).values()) == {3}
    played.clear()
    again = as_json("evaluate", spec, "pool/gambler.py", "--pool", "pool", "--workers", 1)
    assert again["elo"] == pytest.approx(pool["entries"][0]["elo"], abs=0.002) and again["rank"] == 1
    assert len(played) == 24
    fresh = as_json("evaluate", spec, "pool/steady.py", "--pool", "pool", "--seed", 1, "--workers", 1)
    assert (fresh["score"], {row["against"]["steady"] for row in fresh["results"]}) == (-191, {0.5})


@pytest.mark.parametrize("players", [1, 2, 4])
def test_games_that_the_seed_does_not_change_count_once(players):
    spec, bots = picks(players), {f"n{n}": picker(n) for n in range(1, 5)}
    once, often = rated(spec, bots, "--degree", 6), rated(spec, bots, "--degree", 6, "--rounds", 3)
    for entry in [*once["entries"], *often["entries"]]:
        del entry["scores"]
    assert often["entries"] == once["entries"] and often["repeated_games"] > once["repeated_games"]
    assert "counts once" in run("ladder", spec, "--pool", "pool").stdout


def test_games_that_are_equal_by_chance_all_count():
    games = [(0, "ab", "x"), (1, "ab", "x"), (2, "ab", "y"), (3, "cd", "x"), (4, "cd", "x")]
    assert repeated_deals([*games, (5, "ef", None), (6, "ef", None)]) == {4}


def test_a_sweep_that_the_dice_could_have_ended_counts_in_full():
    # The weak bot wins only on a roll of 0, which none of these deals has.
    spec = Path(picks(2, "int((picks[player] > picks[1 - player]) != (roll == 0))"))
    dice = "  hidden field roll: Index[12]\nsetup:\n  choose face from Index[12]\n  update roll = face"
    spec.write_text(spec.read_text().replace("setup:", dice))
    pool = rated(spec, {"high": picker(9), "low": picker(1)}, "--rounds", 3)
    assert (pool["repeated_games"], pool["entries"][0]["points"]) == (0, 6)


def test_openings_vary_a_deterministic_game_and_both_games_of_a_pair_share_one():
    bots = {"first": FIRST, "last": FIRST.replace("[0]", "[-1]")}
    pool = rated("connect_four", bots, "--rounds", 6, "--openings", 4)
    assert (pool["repeated_games"], pool["entries"][0]["games"]) == (0, 12)
    standings, game = read_standings(Path("pool")), rulelang.load("connect_four")
    replays = [standings.recording(one).replay for one in standings.games]
    openings = Counter(json.dumps(replay.actions[:4]) for replay in replays)
    assert list(openings.values()) == [2] * 6
    for replay, one in zip(replays, standings.games, strict=True):
        assert replay.bots == one.seats and list(rerun(replay, game))[-1][2].ranks == tuple(one.ranks)


def test_the_standings_say_who_beat_whom_and_why_each_forfeited():
    spec = picks(2, "int((picks[player] - picks[1 - player]) % 3 == 1)")
    bots = {"rock": picker(0), "paper": picker(1), "scissors": picker(2), "crash": CRASH, "illegal": ILLEGAL}
    pool, standings = rated(spec, bots), read_standings(Path("pool"))
    assert pool["cross_table"]["paper"]["rock"] == {"wins": 2, "draws": 0, "losses": 0}
    assert standings.cross_table["paper"]["scissors"] == Record(losses=2)
    assert (standings.record("rock"), len(standings.games_of("rock"))) == (Record(6, 0, 2), 8)
    assert [by_name(pool)[name]["forfeit_reasons"] for name in ("rock", "crash", "illegal")] == [
        {},
        {"crash": 7},
        {"illegal": 7},
    ]
    assert "crash in 7" in run("ladder", spec, "--pool", "pool").stdout
    rows = [
        line.split() for line in run("ladder", spec, "--pool", "pool", "--bot", "rock").stdout.splitlines()
    ]
    assert {row[1]: row[3:] for row in rows}["paper"] == ["0", "0", "2"]


def test_a_forfeit_that_ends_a_game_does_not_draw_the_others():
    pool = rated(picks(3), {"high": picker(9), "middle": picker(5), "low": picker(1), "crash": CRASH})
    assert (pool["entries"][0]["bound"], pool["entries"][-1]["name"]) == ("lower", "crash")
    assert not any(one["draws"] for row in pool["cross_table"].values() for one in row.values())


def test_a_bot_that_spoils_every_table_leaves_the_others_compared(played):  # noqa: F811
    spec, bots = picks(4), {"high": picker(9), "middle": picker(5), "low": picker(1)}
    rated(spec, bots, "--degree", 2)
    played.clear()
    entries = rated(spec, {"crash": CRASH}, "--degree", 2)["entries"]
    assert [(one["name"], one["rank"]) for one in entries] == list(
        zip([*bots, "crash"], (1, 2, 3, 4), strict=True)
    )
    assert all("crash" in names for names in played)
    assert len(read_standings(Path("pool")).games) > len(played)


def test_a_game_that_was_played_out_is_no_forfeit_whatever_its_score():
    result = {"scores": [0], "ranks": [1], "forfeits": [{"player": 0}], "end_reason": "holed"}
    assert outcome_of(result, "scores", ((0,),)).forfeited_by is None
    assert outcome_of(result | {"end_reason": None}, "scores", ((0,),)).forfeited_by == 0


def test_code_that_is_no_entry_is_named():
    for path in ("misnamed/main.py", "packed.zip", "notes.txt", "shared/__init__.py", "_old/main.py"):
        write(f"pool/{path}", "")
    bots = {"high": picker(9) + "    import shared\n", "low": picker(1)}
    warnings = run("pool", picks(2), folder_of(bots), "--workers", 1).stderr.splitlines()
    assert [re.findall(r"(\S+) is not rated", line) for line in warnings] == [["misnamed"], ["packed.zip"]]


@needs_sandbox
def test_a_saiblo_program_that_dies_before_its_input_did_not_start():
    rules = Rules.read("snakego")

    def failure(command):
        manifest = f'protocol = "saiblo"\ncommand = "{command}"'.encode()
        return try_entry(Trial(Program("bot", {"bot.toml": manifest}), rules, ((0,), (1,)), Conditions()))

    assert "no such library" in failure("echo no such library >&2; exit 1").log
    assert failure("cat") is None


def test_names_do_not_change_whom_a_run_meets_or_its_seeds():
    def drawn(names):
        folder = names[0]
        rated(picks(2), dict(zip(names, NOISY.values(), strict=False)), "--degree", 2, folder=folder)
        opponents = Opponents.find(Rules.read("picks.rule", {}), Path(folder), None, Conditions())
        pool, settings = opponents.pool, Settings(opponents="random")
        met = Arm(settings, pool.game, pool.entries, pool.schedule).opponents(["", ""], [])
        seed = Matches(opponents, settings, None, None, None)._pool_meeting("game-0").seed
        return [names.index(name) for name in met], seed

    assert drawn("abcd") == drawn("zyxw")


def test_a_sweep_is_marked_wherever_its_elo_is_shown():
    spec = picks(2)
    rated(spec, {"high": picker(9), "low": picker(1)})
    assert "above this pool: high" in run("ladder", spec, "--pool", "pool").stdout
    done = run("evaluate", spec, write("best.py", picker(20)), "--pool", "pool", "--workers", 1)
    assert "above this pool" in done.stdout and "It beat high, low." in done.stdout


def test_a_pool_keeps_its_schedule_until_another_is_asked_for(played):  # noqa: F811
    spec = picks(4)
    assert rated(spec, NOISY, "--degree", 2, "--schedule", "paper")["schedule"] == "paper"
    assert all(len(set(names)) == 2 for names in played)
    played.clear()
    assert rated(spec, {}, "--degree", 2)["schedule"] == "paper" and not played
    assert "--schedule tables" in run("pool", spec, "pool", "--openings", 2).stderr
    assert rated(spec, {}, "--degree", 2, "--schedule", "tables")["schedule"] == "tables"


def test_nothing_is_frozen_if_no_bot_ever_moved():
    done = run("pool", picks(2), folder_of({"crash": CRASH, "illegal": ILLEGAL}), "--workers", 1)
    assert done.exit_code == 1 and "no bot ever made a move" in done.stderr and "no idea" in done.stderr
    assert not Path("pool/pool.json").exists()


@needs_sandbox
def test_entries_that_cannot_play_are_named_and_the_rest_are_rated(monkeypatch):
    def read(path, size, **named):
        return replace(read_program(path, size, **named), trusted=path.stem in ("high", "low"))

    monkeypatch.setattr("arena.ladder.pools.read_program", read)
    write("pool/unbuilt/bot.toml", 'command = "./bot"\nbuild = "echo no semicolon; exit 1"')
    write("pool/unstarted/bot.toml", 'command = "echo no such library >&2; exit 1"')
    write("pool/misspelt/bot.toml", 'comand = "./bot"')
    write("pool/linked/bot.py", FIRST)
    Path("pool/linked/data").symlink_to("bot.py")
    spec = picks(2)
    pool = rated(spec, {"high": picker(9), "low": picker(1)})
    failed = {one["name"]: f"{one['reason']}\n{one['log']}" for one in pool["failed"]}
    causes = {
        "linked": "a link",
        "misspelt": "comand",
        "unbuilt": "semicolon",
        "unstarted": "no such library",
    }
    assert failed.keys() == causes.keys() and all(causes[name] in failed[name] for name in causes)
    assert list(by_name(pool)) == ["high", "low"]
    assert "    no semicolon" in run("ladder", spec, "--pool", "pool").stdout
    assert as_json("evaluate", spec, "random", "--pool", "pool", "--workers", 1)["games"] == 4
    frozen = Path("pool/pool.json").read_text()
    Path("pool/low.py").unlink()
    done = run("pool", spec, "pool", "--workers", 1)
    assert done.exit_code == 1 and "fewer than two" in done.stderr and "no such library" in done.stderr
    assert Path("pool/pool.json").read_text() == frozen


def test_the_ratings_outlive_their_games_but_damaged_games_are_refused():
    spec = picks(2)
    rated(spec, NOISY, "--degree", 2)
    Path("pool/results.sqlite").unlink()
    standings = read_standings(Path("pool"))
    assert standings.recording(standings.games[0]) is None
    games = shutil.copytree("pool", Path("edited")) / "pool-games.json"
    games.write_text(games.read_text().replace("bot1", "nobody"))
    assert "was edited" in run("ladder", spec, "--pool", "edited").stderr
    games.write_text(re.sub(r'"merits":\[[^,]*', '"merits":[NaN', Path("pool", games.name).read_text()))
    assert "was edited" in run("ladder", spec, "--pool", "edited").stderr
    games.unlink()
    assert "cross_table" not in as_json("ladder", spec, "--pool", "edited")


@pytest.mark.parametrize(("players", "teams"), [(1, ""), (4, ""), (4, "[[0, 1], [2, 3]]")])
@pytest.mark.parametrize(
    "command",
    [["learn", "--learner", "mgm", "--small", 4, "--large", 1], ["evolve", "--budget", 4]],
    ids=["learn", "evolve"],
)
def test_learning_and_evolution_run_on_every_schedule(command, players, teams, monkeypatch):
    # A run stores its bots and reads them back, and here takes every one for shipped code.
    monkeypatch.setattr(trust, "_shipped", lambda: {"any"})
    monkeypatch.setattr(trust, "_shape", lambda files: "any")
    spec = picks(players, teams=teams)
    rated(spec, {name: NOISY[name] for name in ("bot0", "bot1", "bot2")}, "--degree", 4)
    start = write("mine.py", "N = 90  # tune: 80 to 99\n" + picker("N"))
    verb, *flags = command
    found = as_json(verb, spec, *flags, "--pool", "pool", "--bot", start, "--run", "run", "--workers", 1)
    ratings = [found["best_rating"]] if verb == "evolve" else [found["champion"], found["champion"]["fresh"]]
    assert [(one["bound"], one["rank"]) for one in ratings] == [("lower", 1)] * len(ratings)


def test_an_experiment_and_its_report_mark_a_sweep(monkeypatch):
    starter = Program("starter", {"bot.py": ("N = 90  # tune: 80 to 99\n" + picker("N")).encode()})
    monkeypatch.setattr("arena.learn.run.python_starter", lambda rules: starter)
    monkeypatch.setattr(trust, "_shipped", lambda: {"any"})
    monkeypatch.setattr(trust, "_shape", lambda files: "any")
    rated(picks(2), {"high": picker(2), "low": picker(1)})
    plan = """
        games = ["picks.rule"]
        seeds = [1]
        settings = { small = 0, large = 1 }
        pools = { "picks.rule" = "pool" }
        """
    done = run("experiment", write("plan.toml", plan), "--run", "all", "--workers", 1)
    assert "above this pool" in done.stdout, done.output
    assert run("report", "all").exit_code == 0
    page = Path("all/report.html").read_text()
    assert page.count("with a run above this pool") == 2
    (own_page,) = Path("all/report_files").glob("run-*.html")
    assert "Elo 1935, above this pool" in own_page.read_text()
    report = read_run(next(Path("all").rglob("controller")).parent, "", None)
    assert over_the_budget(report.rated, "elo")["names"] == ["above this pool"]
