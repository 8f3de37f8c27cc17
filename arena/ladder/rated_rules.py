"""The rules that a pool is played under, when the spec may have changed since it was rated."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from arena import releases
from arena.errors import ArenaError, warn
from arena.ladder.pools import read_pool
from arena.ladder.records import Pool
from arena.storage.rules import Rules, options_text, same_rules
from rulelang import Sources


def rated_sources(rules: Rules, pool: Pool) -> Sources | None:
    """The text that a pool was rated on, if it has it or that can be found."""
    if not pool.rules:
        return rules.of_version_1(pool.spec_hash)
    try:
        return Sources.from_json(pool.rules)
    except ValueError as error:
        raise ArenaError(f"the pool's `rules` are damaged: {error}") from None


def pool_rules(rules: Rules, pool: Pool) -> Rules:
    """The rules to play a pool under, with its options. Raises `ArenaError` if the user has changed them.

    Its ratings hold only under the rules that gave them, so a pool keeps those when a release corrects them.
    """
    if rules.game.name != pool.game:
        raise ArenaError(f"the pool was rated on {pool.game}, and {rules.spec} is another game")
    played = replace(rules, options=options_text(pool.options), shipped_when_stored=pool.shipped)
    if pool.imported and rules.is_shipped:
        return played  # It was rated on the contest's own judge, which a correction only comes closer to.
    if rules.game.fingerprint == pool.spec_hash or rules.sources.rules_hash == pool.rules_hash:
        return played
    rated = rated_sources(rules, pool)
    if rated and same_rules(rated, rules.sources):
        return played
    shipped = pool.shipped or rated == releases.spec(pool.game)
    if rated and rules.continues(rated, pool.game if shipped else None):
        warn(f"the rules of {pool.game} have been corrected; this pool keeps those that it was rated under")
        return replace(played, sources=rated)
    if pool.rules_hash or rated:
        raise ArenaError(f"the pool was rated under other rules than those of {rules.spec}; build it again")
    raise ArenaError(
        f"the pool was rated on another text than that of {rules.spec}, and is too old to tell whether the "
        "rules differ; build it again"
    )


def rules_to_rate(rules: Rules, folder: Path) -> Rules:
    """Results are kept by the spec's text. So while the rules are the same, a pool is rated on its own."""
    with suppress(ArenaError, OSError):
        pool = read_pool(folder)
        rated = rated_sources(rules, pool)
        if rated and same_rules(rated, rules.sources):
            return replace(rules, sources=rated, shipped_when_stored=pool.shipped)
    return rules
