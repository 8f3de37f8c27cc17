"""The viewer, in Chromium, and the data that it is given. benchmarks/viewers.py has full-length matches."""

import json
from itertools import combinations
from math import dist
from pathlib import Path

import pytest

import rulelang
from arena.replays.lines import lines_of
from arena.replays.recording import read_replay, rerun
from arena.replays.viewer import viewer_data
from rulelang.runtime.picture import from_events
from tests.arena.helpers import as_json, run, write
from tests.browser import browser, fits, opened, settled
from tests.specs import SPECS

NOTES = """
game notes
players 2
use drawing

state:
  field mover: Player
  field turns: Range[0, 2]
  hidden field written: Range[0, 3]
  hidden field treasure: Index[3] = 2

turn mover

action Write:
  require written < 3
  update written += 1

action Finish:
  update mover, turns = 1 - mover, turns + 1

terminal:
  when turns == 2:
    return [0, 1]

display:
  emit Board(width=3, height=1)
  emit Tile(0, 0, FOG)
  emit Piece(turns, 0, "T")
  emit Score(viewer, 10 + viewer)
"""

AWKWARD = """
game awkward
players 2
use drawing

event Zone:
  field radius: Integer

event Row:
  field numbers: Integer

event Score:
  field owner: Integer
  field value: Real

event Step:
  field x: Integer
  field y: Integer

state:
  field turns: Range[0, 20]
  hidden field secret: Index[9] = 5

turn turns % 2
round turns % 10

action Go:
  update turns += 1
  when turns == 2:
    for count in range(150):
      emit Step(-8, -count % 5)

on illegal:
  update turns += 1

terminal time_is_up:
  when turns == 20:
    return [0, 1]

display:
  emit Zone(1)
  emit Row(1)
  emit Score(7, 1.0)
  emit Score(0, 1.0e300 * turns)
  emit Piece(turns - 10, 0, "ab"[secret], 0)
  emit Piece(-10, 9, size=-1.0)
"""


@pytest.fixture(scope="module")
def chromium():
    with browser() as started:
        yield started


def recorded(game, *flags, bots=()):
    bots = bots or ["random"] * rulelang.load(game).players
    return as_json("match", game, *bots, "--seed", 5, "--replay", "game.json", *flags)


def drawn(*flags):
    done = run("replay", "game.json", "--html", "game.html", *flags)
    assert done.exit_code == 0, done.output
    return Path("game.html").resolve()


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("name", [*rulelang.shipped(), "kuhn_poker", "othello"])
def test_every_game_is_drawn_to_be_read_on_a_phone(name, chromium):
    steps = recorded(SPECS[name], "--max-decisions", 30)["decisions"]
    with opened(chromium, drawn(), width=390) as page:
        first = page.inner_html("#boards") + page.inner_html("#tables")
        page.keyboard.press("End")
        assert page.inner_text("#step") == f"step {steps} of {steps}" and fits(page)
        assert page.locator("#boards .tile, #boards .piece, #tables td").count() > 0
        sizes = page.eval_on_selector_all(
            "#boards text", "all => all.map(one => +one.getAttribute('font-size'))"
        )
        assert min(sizes, default=8) >= 8
        boxes = page.eval_on_selector_all(
            ".piece > .shape", "all => all.map(one => one.getBoundingClientRect())"
        )
        discs = [
            ((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), box["width"] / 2) for box in boxes
        ]
        assert all(dist(a, b) > 0.7 * (r + s) for (a, r), (b, s) in combinations(discs, 2))
        page.keyboard.press("Home")
        assert page.inner_html("#boards") + page.inner_html("#tables") == first


@pytest.mark.parametrize("name", ["generals", "lostspace", "lota"])
def test_each_view_has_every_picture_and_every_line_at_its_own_step(name):
    recorded(name, "--max-decisions", 60)
    replay, game = read_replay(Path("game.json"))
    data = viewer_data(replay, game)
    sections = {}
    for number, (step, events, state) in enumerate(rerun(replay, game)):
        for section, (removed, places, added) in data["views"][1]["edits"][number].items():
            sections[section] = [
                part for at, part in enumerate(sections.get(section, [])) if at not in removed
            ]
            for place, part in zip(places, added, strict=True):
                sections[section].insert(place, part)
        boards = from_events(game.display(state.view(0), 0), game.players)["boards"]
        for at, board in enumerate(boards):
            for kind in ("tiles", "pieces"):
                parts = [data["parts"][part] for part in sections.get(f"{kind} {at}", [])]
                assert len(parts) == len(board[kind])
                for part, whole in zip(parts, board[kind], strict=True):
                    assert part.items() <= whole.items() and not any(
                        whole[key] for key in whole.keys() - part
                    )
        for view in data["views"]:
            told = lines_of(replay, number, step, events, game, view["seat"])
            assert [data["lines"][line]["text"] for line in view["lines"][number]] == [
                one.text for one in told
            ]


def test_the_picture_of_everything_has_each_sides_secrets_and_no_fog():
    game = rulelang.load("monecraft")
    painter, state = rulelang.Painter(game), game.new(1)

    def shown(player):
        (board,) = painter.picture(state, player)["boards"]
        return [piece["owner"] for piece in board["pieces"]], "FOG" in {
            tile["paint"] for tile in board["tiles"]
        }

    assert [shown(player) for player in (0, 1, None)] == [([0], True), ([1], True), ([0, 1], False)]


def test_a_page_for_one_player_does_not_depend_on_what_another_did_in_secret():
    spec, pages = write("notes.rule", NOTES), {}
    for notes in (0, 2):
        write(
            "writer.py",
            f"def act(decision):\n    return [{{'action': 'Write'}}] * {notes} + [{{'action': 'Finish'}}]",
        )
        write("reader.py", "def act(decision):\n    return {'action': 'Finish'}")
        recorded(spec, "--no-sandbox", bots=["reader.py", "writer.py"])
        pages[notes] = [drawn(*flags).read_text() for flags in (["--player", 0], ["--player", 1], [])]
    assert [first == second for first, second in zip(*pages.values(), strict=True)] == [True, False, False]
    replay, game = read_replay(Path("game.json"))
    scores = [
        [part["scores"] for part in viewer_data(replay, game, player=player)["parts"] if "scores" in part]
        for player in (0, None)
    ]
    assert scores == [[[10, None]], [[10, 11], [10, None], [None, 11]]]


def test_time_goes_by_rounds_and_the_keys_and_the_address_always_work(chromium):
    recorded("monecraft", "--option", "ROUNDS=9")
    with opened(chromium, drawn()) as page:

        def place():
            return page.inner_text("#round"), page.inner_text("#step")

        assert page.inner_text("#side option:checked") == "Everything"
        page.click("#next")
        assert place() == ("round 0", "step 2 of 18") and "Player 0 plays" in page.inner_text("#events")
        board = page.inner_html("#boards")
        page.select_option("#side", "1")
        page.focus("#side")
        assert page.inner_html("#boards") != board and "Player 0 plays" not in page.inner_text("#events")
        for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "Shift+ArrowRight"):
            page.keyboard.press(key)
        assert place() == ("round 2", "step 5 of 18") and page.input_value("#side") == "1"
        page.reload()
        settled(page)
        assert place() == ("round 2", "step 5 of 18") and page.input_value("#side") == "1"
        plot = page.locator("#chart .u-over")
        plot.click(position={"x": 1, "y": 20})
        assert place() == ("set-up", "step 0 of 18")
        page.select_option("#speed", "30")
        page.keyboard.press(" ")
        page.get_by_text("step 18 of 18").wait_for()
        assert page.inner_text("#play") == "Play" and "round limit" in page.inner_text("#result.reached")


def test_an_event_leads_to_its_piece_and_cells_have_the_rules_coordinates(chromium):
    recorded("antwar2", "--max-decisions", 60, bots=["starter", "starter"])
    with opened(chromium, drawn()) as page:
        page.mouse.move(*centre(page.locator("#boards .piece.seat-0 .shape").first))
        assert page.inner_text("#inspector") == "(2, 9): base of player 0, health 50 of 50"
        assert "EndTurn" not in page.inner_text("#events")
        page.fill("#search", "loses")
        line = page.locator("#events li").first
        step, ant = line.get_attribute("data-step"), line.inner_text().split("Ant ")[1].split()[0]
        line.click()
        assert page.inner_text("#step").startswith(f"step {step} of")
        assert page.locator("#boards .chosen").count() == 1 and f"ant {ant} of" in page.inner_text(
            "#inspector"
        )
        page.keyboard.press("ArrowDown")
        assert page.locator("#events li").nth(1).locator("[aria-current]:focus").count() == 1
        page.fill("#search", "")
        page.click("#kinds-summary")
        page.get_by_label("EndTurn").check()
        assert "EndTurn" in page.inner_text("#events") and "basic tower" in page.inner_text("#legend")


def test_chess_looks_as_its_players_expect(chromium):
    write(
        "fool.py",
        "MOVES = iter(['f2f3', 'g2g4']), iter(['e7e5', 'd8h4'])\n"
        "def act(decision):\n    return decision.game.read_action(next(MOVES[decision.player]))",
    )
    recorded("chess", "--no-sandbox", bots=["fool.py", "fool.py"])
    with opened(chromium, drawn()) as page:
        page.keyboard.press("End")
        assert page.inner_text("#result") == "Black won: checkmate."
        assert "Black plays Qh4#." in page.inner_text("#events")
        assert page.inner_text("#inspector") == "Black queen d8\u2013h4."
        assert [page.locator(f"#boards .piece.{side}").count() for side in ("white", "black")] == [16, 16]
        assert page.locator("#boards .trail").count() == page.locator("#boards .paint-danger").count() == 1


def awkward_game():
    """Player 1's last action is illegal, and the rules skip it in silence."""
    write(
        "late.py", "def act(decision):\n    return {'action': 'No' if decision.view['turns'] == 19 else 'Go'}"
    )
    recorded(write("awkward.rule", AWKWARD), "--no-sandbox", bots=["random", "late.py"])


def test_a_last_penalty_is_not_taken_for_the_end_nor_told_to_another_player():
    awkward_game()
    replay, game = read_replay(Path("game.json"))
    everything, own = (viewer_data(replay, game, player=player) for player in (None, 0))
    assert everything["ending"] == "time is up, after player 1 was penalised (illegal)"
    assert own["ending"] == "time is up" and "illegal" not in json.dumps(own)


def test_a_page_for_one_player_has_the_last_round_though_that_player_saw_nothing_of_it():
    rules = NOTES.replace("turn mover", "turn mover\nround turns").replace("Piece(turns,", "Piece(0,")
    recorded(write("notes.rule", rules))
    data = viewer_data(*read_replay(Path("game.json")), player=0)
    assert (data["rounds"][-1], data["last_round"]) == (0, 1)


def test_an_awkward_display_is_drawn_and_a_long_list_can_be_followed(chromium):
    awkward_game()
    with opened(chromium, drawn(), width=390) as page:
        ground = page.inner_html("#boards svg > g")
        page.keyboard.press("End")
        assert page.inner_html("#boards svg > g") == ground and ">-10<" in ground
        assert page.locator("#boards .piece").count() == 2 and fits(page)
        assert page.locator("#boards .zone, #tables td").count() == 0
        page.fill("#search", "Step")
        page.get_by_text("89 earlier").click()
        page.evaluate(
            "document.getElementById('play').click(), document.querySelector('#events button').click()"
        )
        assert page.inner_text("#play") == "Play" and page.inner_text("#step") == "step 2 of 20"
        page.locator("#events button").first.click()
        assert page.locator("#boards .chosen").bounding_box()["y"] > 0
        page.keyboard.press("ArrowDown")
        assert page.locator("#events li").nth(1).locator("[aria-current]:focus").count() == 1


def test_the_address_keeps_up_with_a_key_that_is_held(chromium):
    recorded("tic_tac_toe")
    with opened(chromium, drawn()) as page:
        writes = page.evaluate(
            """() => {
                let writes = 0;
                const write = history.replaceState.bind(history);
                history.replaceState = (...given) => write(...given, writes++);
                for (const key of [...Array(40).fill("Home"), "ArrowRight"])
                    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                return writes;
            }"""
        )
        assert writes < 34, "Safari allows a hundred in thirty seconds"
        page.wait_for_url("**/*#step=1&view=all")


def test_words_stay_text_in_the_viewer(chromium):
    hostile = "</script><img src=x onerror=alert(1)><!--"
    text = rulelang.locate("pacman").read_text()
    for words in ("goes {direction}", "Players", "magic bean", "two players gather"):
        text = text.replace(words, hostile)
    recorded(write("game.rule", text), "--option", "ROUNDS=1")
    write("game.json", json.dumps(json.loads(Path("game.json").read_text()) | {"bots": [hostile] * 2}))
    with opened(chromium, drawn()) as page:
        page.click("#last")
        page.fill("#search", "img")
        assert page.locator("img").count() == 0
        places = ("#seats", "#about", "#legend", "#tables", "#events")
        assert [page.inner_text(place).count(hostile) for place in places] == [2, 1, 1, 1, 4]
