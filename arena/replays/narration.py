"""Tells a replay in words, from its events."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from arena.matches.runner import Step
from arena.replays.recording import Replay, rerun
from rulelang import Event, Game, State

_OPENING, _ENDING = 12, 24
_FOLDED = 3
_CHECKPOINTS = 8


@dataclass(frozen=True)
class Line:
    step: int
    kind: str
    """Lines of one kind may be folded or counted together."""
    text: str
    is_event: bool


def lines_of(
    replay: Replay, number: int, step: Step | None, events: list[Event], game: Game, player: int | None
) -> list[Line]:
    """Where there are secrets, a player is told only their own actions."""
    lines = []
    if step and (player in (None, step[0]) or not game.has_secrets):
        seat, move = step
        if move == "failure" and any(
            one.player == seat and one.reason == "resigned" for one in replay.forfeits
        ):
            lines.append(Line(number, f"resignations of player {seat}", f"Player {seat} resigns.", True))
        elif isinstance(move, str):
            lines.append(
                Line(number, f"penalties of player {seat}", f"Player {seat} is penalised: {move}.", True)
            )
        else:
            text = f"Player {seat} plays {game.notate(move)}."
            lines.append(Line(number, f"{move.name} by player {seat}", text, False))
    for event in events:
        if seen := event if player is None else event.seen_by(player):
            owner = f" of player {seen['player']}" if "player" in seen else ""
            lines.append(Line(number, seen.name + owner, seen.text, True))
    return lines


def narrate(replay: Replay, game: Game, *, full: bool = False, player: int | None = None) -> str:
    """Markdown. Raises `ArenaError` if the replay does not run as recorded."""
    lines, standings, states = [], [], []
    rounds: list[int | None] = []
    for number, (step, events, state) in enumerate(rerun(replay, game)):
        lines += lines_of(replay, number, step, events, game, player)
        end_reason = state.end_reason
        rounds.append(state.round)
        states.append(state.clone() if _is_checkpoint(number, len(replay.actions)) else None)
    # A step belongs to the round in which it was played, even if it closes that round.
    rounds = [rounds[0], *rounds[:-1]]
    for number, position in enumerate(states):
        if position and (standing := _standing(position, player)):
            standings.append(f"- {_moment(number, rounds[number])}: {standing}")
    side = "" if player is None else f", as player {player} saw it"
    return "\n".join(
        [
            f"# {replay.game}{side}\n",
            *_outcome(replay, end_reason, rounds[-1], player),
            *(["\n## Scores on the way\n", *standings] if standings else []),
            *(_every_step if full else _digest)(lines, rounds),
            "",
        ]
    )


def _is_checkpoint(number: int, steps: int) -> bool:
    return number > 0 and number * _CHECKPOINTS // steps != (number - 1) * _CHECKPOINTS // steps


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


def _moment(step: int, round: int | None) -> str:
    return f"step {step}" if round is None else f"round {round}, step {step}"


def _every_step(lines: list[Line], rounds: list[int | None]) -> Iterator[str]:
    yield "\n## Every step"
    for round, group in groupby(lines, lambda line: rounds[line.step]):
        yield "" if round is None else f"\n### Round {round}\n"
        yield from (f"- {line.step}: {line.text}" for line in group)


def _digest(lines: list[Line], rounds: list[int | None]) -> Iterator[str]:
    """What happens at every other step is routine: it is counted, and not told."""

    def shown(line: Line) -> str:
        round = rounds[line.step]
        return f"- {line.step if round is None else _moment(line.step, round)}: {line.text}"

    counts, steps = Counter(line.kind for line in lines), max((line.step for line in lines), default=0)
    yield "\n## Counts\n"
    yield from (f"- {kind}: {count}" for kind, count in sorted(counts.items()))
    notable = [line for line in lines if line.is_event and counts[line.kind] < max(steps / 2, _ENDING)]
    story: list[str] = []
    for _, group in groupby(notable if len(notable) >= _OPENING else lines, lambda line: line.kind):
        first, *more = alike = list(group)
        folded = f"{shown(first)} ({len(more)} more like it, up to step {alike[-1].step})"
        story += [folded] if len(alike) >= _FOLDED else map(shown, alike)
    if (cut := len(story) - _OPENING - _ENDING) > 0:
        story[_OPENING:-_ENDING] = [f"- ... {cut} lines are left out; the full narration has them ..."]
    yield "\n## What happened\n"
    yield from story
