"""Tells a replay in words, from its events."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from arena.replays.digest import Round, digest
from arena.replays.lines import lines_of
from arena.replays.recording import Replay, rerun
from rulelang import Game, State

_CHECKPOINTS = 8


def narrate(replay: Replay, game: Game, *, full: bool = False, player: int | None = None) -> str:
    """Markdown. Raises `ArenaError` if the replay does not run as recorded."""
    rounds, end = _rounds(replay, game, player)
    after = [*(round.before for round in rounds[1:]), end]
    standings = [
        f"- {_end_of(rounds[at])}: {standing}"
        for at in sorted({(mark + 1) * len(rounds) // _CHECKPOINTS - 1 for mark in range(_CHECKPOINTS)})
        if at > 0 and (standing := _standing(after[at], player))
    ]
    side = "" if player is None else f", as player {player} saw it"
    return "\n".join(
        [
            f"# {replay.game}{side}\n",
            *_outcome(replay, end.end_reason, rounds[-1].before.round, player),
            *(
                ["\n## Scores on the way\n", *_legend(end, standings, player or 0), *standings]
                if standings
                else []
            ),
            *(_every_step(rounds) if full else digest(rounds, end, player)),
            "",
        ]
    )


def _rounds(replay: Replay, game: Game, player: int | None) -> tuple[list[Round], State]:
    """With the last state. A step belongs to the round in which it was played, even if it closes it."""
    rounds: list[Round] = []
    for number, (step, events, state) in enumerate(rerun(replay, game)):
        if not number:
            rounds.append(Round("set-up", state.clone()))
        rounds[-1].lines += lines_of(replay, number, step, events, game, player)
        rounds[-1].last_step = number
        is_new = not number or state.round is None or state.round != rounds[-1].before.round
        if is_new and number < len(replay.actions):
            title = f"step {number + 1}" if state.round is None else f"round {state.round}"
            rounds.append(Round(title, state.clone()))
    if len({round.title for round in rounds}) < len(rounds):  # The count starts again, as at a new level.
        for earlier, round in pairwise(rounds):
            round.title += f" (from step {earlier.last_step + 1})"
    return rounds, state


def _end_of(round: Round) -> str:
    number = round.before.round
    return round.title if number is None else f"round {number}, step {round.last_step}"


def _legend(end: State, standings: Sequence[str], player: int) -> list[str]:
    """A display may show another figure than the score that ends the game."""
    name = " ".join(end.game.picture(end.view(player), player)["score_name"].split())
    notes = [f"The figures are each player's {name}."] * bool(name)
    notes += ["A `?` is a figure that is hidden."] * any("?" in one for one in standings)
    return [" ".join(notes) + "\n"] if notes else []


def _standing(state: State, player: int | None) -> str:
    """With no side taken, each score is as its own player sees it."""
    seats = range(state.game.players)
    seen = {
        seat: state.game.picture(state.view(seat), seat)["scores"] for seat in seats if player in (None, seat)
    }
    scores = [seen[seat if player is None else player][seat] for seat in seats]
    return " : ".join("?" if one is None else f"{one:.12g}" for one in scores) * any(
        one is not None for one in scores
    )


def _outcome(replay: Replay, end_reason: str | None, round: int | None, player: int | None) -> Iterator[str]:
    for seat, bot in enumerate(replay.bots):
        result = (
            f", score {replay.scores[seat]:.12g}, rank {replay.ranks[seat]}"
            if replay.scores and replay.ranks
            else ""
        )
        yield f"- Player {seat}: {' '.join(bot.split())}{result}"
    when = f"after {len(replay.actions)} steps" + ("" if round is None else f", in round {round}")
    yield f"\nThe game {'ended' if replay.ranks else 'was cut off'} {when}."
    if replay.ranks and len(set(replay.ranks)) > 1:
        winners = [str(seat) for seat, rank in enumerate(replay.ranks) if rank == 1]
        yield f"Player{'s' * (len(winners) > 1)} {' and '.join(winners)} came first."
    elif replay.ranks and replay.ranks[1:]:
        yield "All the players finished level."
    if end_reason:
        yield f"End reason: {end_reason}."
    for forfeit in replay.forfeits:
        detail = " ".join(forfeit.detail.split())
        if forfeit.reason == "resigned":
            yield f"Player {forfeit.player} resigned."
        elif player in (None, forfeit.player):  # The detail may quote another player's action or code.
            yield f"Player {forfeit.player} was penalised ({forfeit.reason}): {detail}"
        elif forfeit.reason != "illegal":
            yield f"Player {forfeit.player} failed ({forfeit.reason})."


def _every_step(rounds: Sequence[Round]) -> Iterator[str]:
    yield "\n## Every step\n"
    for round in rounds:
        if round.lines and round.before.round is not None:
            yield f"\n### {round.title.capitalize()}\n"
        yield from (f"- {line.step}: {line.text}" for line in round.lines)
