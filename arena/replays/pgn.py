"""A chess replay in Portable Game Notation (PGN), in the standard's export format."""

import textwrap

from arena.errors import UsageError, one_line
from arena.matches.forfeits import Reason
from arena.notation.chess import BLACK, COLOURS, WHITE, is_chess, san
from arena.notation.fen import STANDARD_START, write_fen
from arena.replays.recording import Replay, rerun
from rulelang import Game, State

_RESULTS = {(1, 2): "1-0", (2, 1): "0-1", (1, 1): "1/2-1/2"}
"""By the players' ranks."""
_TERMINATIONS = {Reason.RESIGNED: "normal", Reason.TIMEOUT: "time forfeit", Reason.CRASH: "abandoned"}
"""Any other forfeit is a rules infraction."""
_LINE_LENGTH = 79
_NAME_LENGTH = 120
"""A string has at most 255 characters, and escapes can double a name."""


def pgn_text(replay: Replay, game: Game) -> str:
    if not is_chess(game):
        raise UsageError(f"PGN is for chess, and this is a replay of {game.name}")
    steps = rerun(replay, game)
    _, _, state = next(steps)
    fen, before, number = write_fen(state, replay.first_move), state.clone(), replay.first_move
    words: list[str] = []
    for step, _, state in steps:
        if step and not isinstance(move := step[1], str):
            if step[0] == WHITE or not words:
                words.append(f"{number}." if step[0] == WHITE else f"{number}...")
            words.append(san(before, move))
            number += step[0] == BLACK
        before = state.clone()
    result = _RESULTS[state.ranks[0], state.ranks[1]] if state.ranks else "*"
    termination, comment = _ending(replay, state)
    tags = {
        "Event": f"Arena match, seed {replay.seed}",
        "Site": "?",
        "Date": "????.??.??",
        "Round": "-",
        "White": replay.bots[WHITE],
        "Black": replay.bots[BLACK],
        "Result": result,
        **({} if fen == STANDARD_START else {"FEN": fen, "SetUp": "1"}),
        "Termination": termination,
        # Readers know a variant by its name in words, such as "King of the hill".
        **({} if game.name == "chess" else {"Variant": game.name.replace("_", " ").capitalize()}),
    }
    header = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    movetext = " ".join([*words, f"{{{comment}}}", result] if comment else [*words, result])
    return f"{header}\n{textwrap.fill(movetext, _LINE_LENGTH, break_on_hyphens=False)}\n\n"


def _ending(replay: Replay, state: State) -> tuple[str, str]:
    """The Termination tag, and a comment if the moves do not show why the game ended."""
    if not state.is_over:
        return "unterminated", "The match was cut off."
    if not (forfeit := replay.final_forfeit):
        return "normal", ""
    what = "resigned" if forfeit.reason == Reason.RESIGNED else f"forfeited ({forfeit.reason})"
    return _TERMINATIONS.get(forfeit.reason, "rules infraction"), f"{COLOURS[forfeit.player]} {what}."


def _escaped(text: str) -> str:
    return one_line(text)[:_NAME_LENGTH].replace("\\", "\\\\").replace('"', '\\"')
