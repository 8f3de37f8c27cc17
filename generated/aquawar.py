"""AquaWar: three bouts between teams of four fish, whose species are secret until they are guessed.

A bout opens with two picks. Then each turn is an assertion, which may be passed, and an action.

Written by `rulelang compile` from aquawar.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.runtime import support as rt


class Phase(IntEnum):
    PICK = 0
    ASSERT = 1
    ACT = 2
    OVER = 3


class Species(IntEnum):
    ARCHERFISH = 0
    FIREFISH = 1
    EEL = 2
    SUNFISH = 3
    BARRACUDA = 4
    MANTA = 5
    TURTLE = 6
    OCTOPUS = 7
    WHITE_SHARK = 8
    HAMMERHEAD = 9
    CLOWNFISH = 10
    MIMIC = 11


class Reserve(NamedTuple):
    owner: int
    species: set[Species]


class Secrets(NamedTuple):
    kind: Species
    atk: int
    shell: int
    wound: int
    uses: int
    shield: bool
    mend: bool
    share: bool


class BoutEndedEvent(NamedTuple):
    """Player {winner} wins the bout."""

    winner: int
    fish: list[tuple[int, Species, Secrets, int, bool]]


class Talent(IntEnum):
    AREA = 0
    SACRIFICE = 1
    CRITICAL = 2
    PROTECT = 3
    MEND = 4
    EXECUTE = 5
    SHARE = 6


class Reaction(IntEnum):
    HIT = 0
    HEAL = 1
    REDUCE = 2
    DEFLECT = 3
    EXPLODE = 4
    COUNTER = 5


class Style(IntEnum):
    NORMAL_ATTACK = 0
    AOE = 1
    INFIGHT = 2
    CRIT = 3
    SUBTLE = 4


class ObservationFields(NamedTuple):
    pass


class AssertedEvent(NamedTuple):
    """Player {player} calls fish {position} a {species}: {correct}."""

    player: int
    position: int
    species: Species
    correct: bool


class ActedEvent(NamedTuple):
    """Fish {position} of player {player} makes a {style} on {targets} for {amount}."""

    player: int
    position: int
    style: Style
    targets: set[int]
    amount: int | None


class ReactedEvent(NamedTuple):
    """Fish {position} of player {player}: {reaction} {amount}."""

    player: int
    position: int
    reaction: Reaction
    amount: float
    direct: bool


class Tiling(IntEnum):
    SQUARES = 0
    HEXAGONS = 1
    POINTS = 2


class BoardEvent(NamedTuple):
    """Starts a board. It is as large as what is put on it, and at least `width` by `height`.

    HEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross.
    """

    tiling: Tiling
    width: int
    height: int
    y_up: bool
    title: str


class PieceEvent(NamedTuple):
    """Something on a cell. `glyph` is one or two characters; with none it is a disc."""

    x: int
    y: int
    glyph: str
    owner: int | None
    number: int | None
    name: str


class RowEvent(NamedTuple):
    """A row of the named table, with a column for each of its numbers and texts."""

    table: str
    owner: int | None
    numbers: list[tuple[str, float]]
    texts: list[tuple[str, str]]


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart."""

    owner: int
    value: float


EVERY_SPECIES: list[Species] = list(Species)
ASSERTION_LOSS: int = 50
TALENTS: list[Talent] = [
    Talent.AREA, Talent.SACRIFICE, Talent.AREA, Talent.SACRIFICE, Talent.CRITICAL, Talent.PROTECT,
    Talent.MEND, Talent.PROTECT, Talent.EXECUTE, Talent.EXECUTE, Talent.SHARE
]
SPECIAL_USES: int = 3
LOW_HP: int = 120
GUARDS: set[Species] = {Species.ARCHERFISH, Species.FIREFISH}
DODGERS: set[Species] = {Species.BARRACUDA, Species.MANTA, Species.TURTLE}
DODGE_ODDS: float = 0.3
SPLITTERS: set[Species] = {Species.EEL, Species.SUNFISH}
REGENERATORS: set[Species] = {Species.OCTOPUS, Species.WHITE_SHARK}
HEALING: int = 20
FULL_HP: int = 400
DECISIONS: int = 128
BOUTS: int = 3


@dataclass(slots=True)
class Fish:
    owner: int
    position: int
    species: Species
    own: Secrets
    hp: int
    living: bool
    exposed: bool


class State(rt.Machine):
    FIELDS = ("phase", "mover", "first_mover", "decisions", "wins", "reserves", "all_Fish", )
    __slots__ = FIELDS

    phase: Phase
    mover: int
    first_mover: int
    decisions: int
    wins: list[int]
    reserves: list[Reserve]
    all_Fish: rt.Table[Fish]

    def copy_to(self, other: "State") -> None:
        other.phase = self.phase
        other.mover = self.mover
        other.first_mover = self.first_mover
        other.decisions = self.decisions
        other.wins = self.wins.copy()
        other.reserves = [Reserve(_0[0], _0[1].copy()) for _0 in self.reserves]
        other.all_Fish = self.all_Fish.cloned(lambda row: Fish(row.owner, row.position, row.species, row.own, row.hp, row.living, row.exposed))

    def setup(self) -> None:
        self.phase = Phase.PICK  # line 95
        self.mover = 0  # line 96
        self.first_mover = 0  # line 97
        self.decisions = 0  # line 98
        self.wins = [0, 0]  # line 99
        self.reserves = [Reserve(0, set()), Reserve(0, set())]  # line 100
        self.reserves = [Reserve(player, set(EVERY_SPECIES)) for player in range(2)]  # line 100

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 5

    def species_visible(self, viewer: int, self_: int) -> bool:
        return viewer == self.all_Fish[self_].owner or self.all_Fish[self_].exposed  # line 83

    def own_visible(self, viewer: int, self_: int) -> bool:
        return viewer == self.all_Fish[self_].owner  # line 84

    def species_visible_(self, viewer: int, self_: Reserve) -> bool:
        return viewer == self_.owner  # line 92

    def fish_visible(self, viewer: int, self_: BoutEndedEvent) -> bool:
        return False  # line 136

    def turn(self) -> set[int]:
        return {self.mover}  # line 139

    def living(self, player: int) -> list[int]:
        return rt.fit([fish for fish in self.all_Fish if self.all_Fish[fish].owner == player and self.all_Fish[fish].living], 4)  # line 142

    def positions(self, fish: list[int]) -> set[int]:
        return {self.all_Fish[one].position for one in fish}  # line 145

    def fish_at(self, player: int, position: int) -> int:
        return rt.first(fish for fish in self.all_Fish if self.all_Fish[fish].owner == player and self.all_Fish[fish].position == position)  # line 148

    def teammates(self, fish: int) -> list[int]:
        return [other_ for other_ in self.living(self.all_Fish[fish].owner) if other_ != fish]  # line 151

    def fresh_(self, kind: Species) -> Secrets:
        return Secrets(kind, 100, 3 if kind == Species.TURTLE else 0, 0, 0, False, False, False)  # line 154

    def Pick_conditions_0(self, actor: int) -> int:
        if not (self.phase == Phase.PICK):  # line 158
            return 1
        return 0

    def Pick_conditions_5(self, actor: int, first: Species, second: Species, third: Species, fourth: Species, imitate: Species | None) -> int:
        team: list[Species] = [first, second, third, fourth]  # line 166
        if not (Species.MIMIC not in team or imitate not in [None, Species.MIMIC]):  # line 167
            return 2
        return 0

    def Pick_effect(self, actor: int, first: Species, second: Species, third: Species, fourth: Species, imitate: Species | None) -> None:
        """Name four fish of the reserve, in order. A mimic copies the abilities of any other species."""
        team: list[Species] = [first, second, third, fourth]  # line 166
        value: set[Species] = self.reserves[actor].species - set(team)  # line 168
        self.reserves[actor] = self.reserves[actor]._replace(species=value)  # line 168
        for position, species in enumerate(team):  # line 169
            self.all_Fish.create(Fish(actor, position, species, self.fresh_(rt.some(imitate) if species == Species.MIMIC else species), 400, True, False))  # line 170
        self.decisions = rt.narrow(self.decisions + 1, 0, 128)  # line 171
        self.mover = 1 - actor  # line 172
        self.phase = Phase.ASSERT if self.decisions == 2 else Phase.PICK  # line 173

    def Pick_first_domain(self, actor: int) -> set[Species]:
        return self.reserves[actor].species.copy()  # line 159

    def Pick_second_domain(self, actor: int, first: Species) -> set[Species]:
        return self.reserves[actor].species - {first}  # line 160

    def Pick_third_domain(self, actor: int, first: Species, second: Species) -> set[Species]:
        return self.reserves[actor].species - {first, second}  # line 161

    def Pick_fourth_domain(self, actor: int, first: Species, second: Species, third: Species) -> set[Species]:
        return self.reserves[actor].species - {first, second, third}  # line 162

    def Pick_imitate_domain(self, actor: int, first: Species, second: Species, third: Species, fourth: Species) -> set[Species | None]:
        return {_item for _item in sorted(set(EVERY_SPECIES) - {Species.MIMIC})} if Species.MIMIC in [first, second, third, fourth] else {None}  # line 163

    def Pass_conditions_0(self, actor: int) -> int:
        if not (self.phase == Phase.ASSERT):  # line 177
            return 3
        return 0

    def Pass_effect(self, actor: int) -> None:
        """Assert nothing."""
        self.conclude()  # line 178

    def Assert_conditions_0(self, actor: int) -> int:
        if not (self.phase == Phase.ASSERT):  # line 182
            return 4
        return 0

    def Assert_effect(self, actor: int, position: int, species: Species) -> None:
        """Guess the species of an enemy. If it is right the enemy's whole team loses health, and if not the player's."""
        suspect = self.fish_at(1 - actor, position)  # line 185
        self.all_Fish[suspect].exposed = self.all_Fish[suspect].species == species  # line 186
        self.emit(4, AssertedEvent(actor, position, species, self.all_Fish[suspect].exposed))  # line 187
        for fish in self.living(1 - actor if self.all_Fish[suspect].exposed else actor):  # line 188
            self.all_Fish[fish].hp = rt.i64(self.all_Fish[fish].hp - ASSERTION_LOSS)  # line 189
        self.conclude()  # line 190

    def Assert_species_domain(self, actor: int, position: int) -> Collection[Species]:
        return EVERY_SPECIES  # line 184

    def Assert_position_domain(self, actor: int) -> list[int]:
        return rt.distinct([self.all_Fish[fish].position for fish in self.living(1 - actor) if not self.all_Fish[fish].exposed])  # line 183

    def power(self, fish: int) -> int:
        return rt.i64(self.all_Fish[fish].own.atk + 15 * (self.all_Fish[fish].own.kind == Species.HAMMERHEAD and self.all_Fish[fish].hp < 80))  # line 193

    def Attack_conditions_0(self, actor: int) -> int:
        if not (self.phase == Phase.ACT):  # line 197
            return 5
        return 0

    def Attack_effect(self, actor: int, position: int, target: int) -> None:
        """Strike one enemy for half the fish's power."""
        fish = self.fish_at(actor, position)  # line 200
        self.strike(fish, Style.NORMAL_ATTACK, {target}, self.power(fish) // 2)  # line 201
        self.conclude()  # line 202

    def Attack_position_domain(self, actor: int) -> set[int]:
        return self.positions(self.living(actor))  # line 198

    def Attack_target_domain(self, actor: int, position: int) -> set[int]:
        return self.positions(self.living(1 - actor))  # line 199

    def ally_choices(self, fish: int) -> list[set[int]]:
        talent: Talent = TALENTS[rt.index(int(self.all_Fish[fish].own.kind), 11)]  # line 205
        if talent in [Talent.AREA, Talent.CRITICAL, Talent.EXECUTE]:  # line 206
            return [set()]  # line 207
        return [{self.all_Fish[ally].position} for ally in self.living(self.all_Fish[fish].owner) if ally != fish or talent == Talent.PROTECT]  # line 208

    def enemy_choices(self, fish: int) -> list[set[int]]:
        talent, enemies = (TALENTS[rt.index(int(self.all_Fish[fish].own.kind), 11)], self.living(1 - self.all_Fish[fish].owner))  # line 211
        if talent in [Talent.SACRIFICE, Talent.PROTECT] or self.all_Fish[fish].own.uses == SPECIAL_USES:  # line 212
            return [set()]  # line 213
        if talent in [Talent.AREA, Talent.SHARE]:  # line 214
            return [self.positions(enemies)]  # line 215
        return [{self.all_Fish[enemy].position} for enemy in enemies if talent != Talent.EXECUTE or all(self.all_Fish[enemy].hp <= self.all_Fish[other_].hp for other_ in enemies)]  # line 216

    def Skill_conditions_0(self, actor: int) -> int:
        if not (self.phase == Phase.ACT):  # line 223
            return 6
        return 0

    def Skill_effect(self, actor: int, position: int, allies: set[int], enemies: set[int]) -> None:
        """Use a fish's skill. A turtle and a clownfish strike only in their first three uses."""
        fish = self.fish_at(actor, position)  # line 227
        talent: Talent = TALENTS[rt.index(int(self.all_Fish[fish].own.kind), 11)]  # line 228
        for ally in self.paced(sorted(allies), 153):  # line 229
            self.support(fish, self.fish_at(actor, ally), talent)  # line 230
        if talent in [Talent.AREA, Talent.SHARE] and bool(enemies):  # line 231
            self.strike(fish, Style.AOE, enemies, rt.i64(int(rt.finite(float(self.power(fish)) * 0.35))))  # line 232
        elif talent == Talent.EXECUTE:  # line 233
            self.strike(fish, Style.CRIT, enemies, rt.i64(int(rt.finite(float(self.power(fish)) * (1.4 if self.all_Fish[self.fish_at(1 - actor, rt.least(sorted(enemies)))].hp < 160 else 1.2)))))  # line 234
        elif enemies:  # line 237
            self.strike(fish, Style.CRIT, enemies, 120)  # line 238
        elif talent != Talent.SACRIFICE:  # line 239
            self.emit(5, ActedEvent(actor, position, Style.SUBTLE, set(), None))  # line 240
        self.conclude()  # line 241

    def Skill_position_domain(self, actor: int) -> set[int]:
        return self.positions(self.living(actor))  # line 224

    def Skill_allies_domain(self, actor: int, position: int) -> list[set[int]]:
        return rt.distinct(item.copy() for item in self.ally_choices(self.fish_at(actor, position)))  # line 225

    def Skill_enemies_domain(self, actor: int, position: int, allies: set[int]) -> list[set[int]]:
        return rt.distinct(item.copy() for item in self.enemy_choices(self.fish_at(actor, position)))  # line 226

    def support(self, fish: int, ally: int, talent: Talent) -> None:
        if talent == Talent.SACRIFICE:  # line 244
            self.emit(5, ActedEvent(self.all_Fish[fish].owner, self.all_Fish[fish].position, Style.INFIGHT, {self.all_Fish[ally].position}, 50))  # line 245
            self.take(ally, 50)  # line 246
            value: int = rt.i64(self.all_Fish[fish].own.atk + 70)  # line 247
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(atk=value)  # line 247
        elif talent == Talent.PROTECT:  # line 248
            self.all_Fish[ally].own = self.all_Fish[ally].own._replace(shield=True)  # line 249
            value_: int = rt.i64(self.all_Fish[fish].own.atk + 20)  # line 250
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(atk=value_)  # line 250
        else:
            value_2: bool = self.all_Fish[ally].own.mend or talent == Talent.MEND  # line 252
            self.all_Fish[ally].own = self.all_Fish[ally].own._replace(mend=value_2)  # line 252
            value_3: bool = self.all_Fish[ally].own.share or talent == Talent.SHARE  # line 253
            self.all_Fish[ally].own = self.all_Fish[ally].own._replace(share=value_3)  # line 253
            value_4: int = min(self.all_Fish[fish].own.uses + 1, SPECIAL_USES)  # line 254
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(uses=value_4)  # line 254

    def report(self, fish: int, reaction: Reaction, amount: float, direct: bool) -> None:
        self.emit(6, ReactedEvent(self.all_Fish[fish].owner, self.all_Fish[fish].position, reaction, amount, direct))  # line 259

    def strike(self, attacker: int, style: Style, targets: set[int], amount: int) -> None:
        """Direct damage. Each strike is resolved in full before the next."""
        self.emit(5, ActedEvent(self.all_Fish[attacker].owner, self.all_Fish[attacker].position, style, targets.copy(), amount))  # line 263
        for position in self.paced(sorted(targets), 482):  # line 264
            fish = self.fish_at(1 - self.all_Fish[attacker].owner, position)  # line 265
            if not self.evades(fish, True):  # line 266
                self.suffer(fish, self.softened(fish, amount), True)  # line 267
                if self.all_Fish[fish].own.kind == Species.HAMMERHEAD and self.all_Fish[fish].hp <= 0:  # line 268
                    self.answer(fish, Reaction.EXPLODE, attacker, 40)  # line 269
                if self.all_Fish[fish].own.kind == Species.CLOWNFISH and self.all_Fish[fish].hp < LOW_HP:  # line 270
                    self.answer(fish, Reaction.COUNTER, attacker, 30)  # line 271
            for guard in self.paced(self.teammates(fish), 129):  # line 272
                if self.all_Fish[guard].own.kind in GUARDS and self.all_Fish[fish].hp < LOW_HP:  # line 273
                    self.answer(fish, Reaction.COUNTER, attacker, 30)  # line 274

    def answer(self, fish: int, reaction: Reaction, attacker: int, amount: int) -> None:
        self.report(fish, reaction, 0.0, False)  # line 277
        self.take(attacker, amount)  # line 278

    def take(self, fish: int, amount: int) -> None:
        """Indirect damage spends no buff, is never split and provokes no answer."""
        if not self.evades(fish, False):  # line 282
            self.suffer(fish, amount, False)  # line 283

    def evades(self, fish: int, direct: bool) -> bool:
        if self.all_Fish[fish].own.shell != 0:  # line 286
            value: int = rt.narrow(self.all_Fish[fish].own.shell - 1, 0, 3)  # line 287
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(shell=value)  # line 287
        elif self.all_Fish[fish].own.kind not in DODGERS or not self.happens(DODGE_ODDS):  # line 288
            return False  # line 289
        self.report(fish, Reaction.REDUCE, 0.0, False)  # line 290
        self.report(fish, Reaction.HIT, float(0), direct)  # line 291
        return True  # line 292

    def softened(self, fish: int, amount: int) -> int:
        """What is left of a strike after splitting and a shield. The products are those of doubles: 0.7 of 90 is 62."""
        left = amount  # line 296
        if self.all_Fish[fish].own.kind in SPLITTERS and bool(self.teammates(fish)):  # line 297
            self.report(fish, Reaction.DEFLECT, float(rt.i64(int(rt.finite(float(left) * 0.7)))), False)  # line 298
            left = self.split(fish, left)  # line 299
        if self.all_Fish[fish].own.shield:  # line 300
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(shield=False)  # line 301
            left = rt.i64(int(rt.finite(float(left) * 0.3)))  # line 302
            self.report(fish, Reaction.REDUCE, 0.3, False)  # line 303
        if self.all_Fish[fish].own.share and bool(self.teammates(fish)):  # line 304
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(share=False)  # line 305
            self.report(fish, Reaction.DEFLECT, float(left), False)  # line 306
            left = self.split(fish, left)  # line 307
        return left  # line 308

    def split(self, fish: int, amount: int) -> int:
        for teammate in self.paced(self.teammates(fish), 152):  # line 311
            self.take(teammate, rt.i64(int(rt.finite(float(amount) * 0.3))) // len(self.teammates(fish)))  # line 312
        return rt.i64(int(rt.finite(float(amount) * 0.7)))  # line 313

    def suffer(self, fish: int, amount: int, direct: bool) -> None:
        self.all_Fish[fish].hp = rt.i64(self.all_Fish[fish].hp - amount)  # line 316
        self.report(fish, Reaction.HIT, float(amount), direct)  # line 317
        if direct and self.all_Fish[fish].own.mend and self.all_Fish[fish].hp > 0:  # line 318
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(mend=False)  # line 319
            self.heal(fish)  # line 320
        if self.all_Fish[fish].own.kind in SPLITTERS:  # line 321
            grudges, wound = (rt.i64(self.all_Fish[fish].own.wound + amount) // 200, rt.i64(self.all_Fish[fish].own.wound + amount) % 200)  # line 322
            value: int = rt.i64(self.all_Fish[fish].own.atk + 20 * grudges)  # line 323
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(atk=value)  # line 323
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(wound=wound)  # line 324
        if self.all_Fish[fish].own.kind in REGENERATORS and self.all_Fish[fish].hp > 0:  # line 325
            self.heal(fish)  # line 326

    def heal(self, fish: int) -> None:
        gain = min(HEALING, rt.i64(FULL_HP - self.all_Fish[fish].hp))  # line 329
        self.all_Fish[fish].hp = rt.i64(self.all_Fish[fish].hp + gain)  # line 330
        self.report(fish, Reaction.HEAL, float(gain), False)  # line 331

    def standing(self, player: int) -> tuple[int, int, int, bool]:
        healths: list[int] = [self.all_Fish[fish].hp for fish in self.living(player)]  # line 336
        return (len(healths), rt.i64(sum(healths)), max(healths, default=0), player != self.first_mover)  # line 337

    def conclude(self) -> None:
        """At the limit, more fish win; then more health, the healthiest fish, and the second mover."""
        self.decisions = rt.narrow(self.decisions + 1, 0, 128)  # line 341
        for fish in self.all_Fish:  # line 342
            self.all_Fish[fish].hp = max(self.all_Fish[fish].hp, 0)  # line 343
            self.all_Fish[fish].living = self.all_Fish[fish].hp > 0  # line 344
        if self.decisions == DECISIONS:  # line 345
            self.end_bout(rt.greatest(range(2), key=lambda v_item_: self.standing(v_item_)))  # line 346
        elif not self.living(1 - self.mover):  # line 347
            self.end_bout(self.mover)  # line 348
        elif not self.living(self.mover):  # line 349
            self.end_bout(1 - self.mover)  # line 350
        elif self.phase == Phase.ASSERT:  # line 351
            self.phase = Phase.ACT  # line 352
        else:
            part, part_ = (Phase.ASSERT, 1 - self.mover)  # line 354
            self.phase = part  # line 354
            self.mover = part_  # line 354

    def end_bout(self, winner: int) -> None:
        """The loser moves first in the next bout."""
        self.emit(7, BoutEndedEvent(winner, [(self.all_Fish[fish].owner, self.all_Fish[fish].species, self.all_Fish[fish].own, self.all_Fish[fish].hp, self.all_Fish[fish].exposed) for fish in self.all_Fish]))  # line 358
        for fish_ in self.all_Fish.survivors():  # line 359
            self.all_Fish.delete(fish_)  # line 360
        self.wins[winner] = rt.narrow(self.wins[winner] + 1, 0, 3)  # line 361
        self.phase = Phase.OVER if sum(self.wins) == BOUTS else Phase.PICK  # line 362
        part, part_, part_2 = (1 - winner, 1 - winner, 0)  # line 363
        self.mover = part  # line 363
        self.first_mover = part_  # line 363
        self.decisions = part_2  # line 363

    def on_illegal_failure(self, actor: int) -> None:
        part, part_ = (Phase.OVER, actor)  # line 366
        self.phase = part  # line 366
        self.mover = part_  # line 366

    def terminal(self) -> list[tuple[int]] | None:
        """A match that ends before its three bouts are fought was forfeited by the mover. The other scores 100."""
        if self.phase == Phase.OVER and sum(self.wins) < BOUTS:  # line 370
            return [(100 * (player != self.mover),) for player in range(2)]  # line 371
        if self.phase == Phase.OVER:  # line 375
            return [(100 * (self.wins[player_] > self.wins[1 - player_]),) for player_ in range(2)]  # line 376
        return None  # line 368

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        enemies: list[int] = [fish for fish in self.all_Fish if self.all_Fish[fish].owner != viewer]  # line 379
        unseen: list[Species] = self.shuffled(list(sorted(set(EVERY_SPECIES) - {self.all_Fish[fish_].species for fish_ in enemies if self.all_Fish[fish_].exposed})))  # line 380
        for fish_2 in enemies:  # line 381
            if not self.all_Fish[fish_2].exposed:  # line 382
                self.all_Fish[fish_2].species = rt.pop(unseen)  # line 383
            kind: Species = self.choose(0, sorted(set(EVERY_SPECIES) - {Species.MIMIC} if self.all_Fish[fish_2].species == Species.MIMIC else {self.all_Fish[fish_2].species}))  # line 384
            self.all_Fish[fish_2].own = self.fresh_(kind)  # line 385
        value: set[Species] = set(self.paced(unseen[:12 - 4 * sum(self.wins) - len(enemies)], 9))  # line 386
        self.reserves[1 - viewer] = self.reserves[1 - viewer]._replace(species=value)  # line 386

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, 4, 2, False, ''))  # line 389
        for fish in self.all_Fish:  # line 390
            name: str = ['ARCHERFISH', 'FIREFISH', 'EEL', 'SUNFISH', 'BARRACUDA', 'MANTA', 'TURTLE', 'OCTOPUS', 'WHITE_SHARK', 'HAMMERHEAD', 'CLOWNFISH', 'MIMIC'][int(self.all_Fish[fish].species)] if self.all_Fish[fish].owner == viewer or self.all_Fish[fish].exposed else 'unknown'  # line 391
            self.emit(1, PieceEvent(self.all_Fish[fish].position, self.all_Fish[fish].owner, rt.at(list(name), 0) if self.all_Fish[fish].living else 'x', self.all_Fish[fish].owner, self.all_Fish[fish].hp, name))  # line 392
            self.emit(2, RowEvent('Fish', self.all_Fish[fish].owner, [('position', float(self.all_Fish[fish].position)), ('hp', float(self.all_Fish[fish].hp))], [('species', name)]))  # line 393
        for player in range(2):  # line 394
            self.emit(3, ScoreEvent(player, float(rt.i64(sum(self.all_Fish[fish_].hp for fish_ in self.living(player))))))  # line 395
            self.emit(2, RowEvent('Bouts', player, [('won', float(self.wins[player]))], []))  # line 396

    def shuffled(self, items: list[Species]) -> list[Species]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        left: list[Species] = items.copy()
        order: list[Species] = []
        while left:
            self.burn(21)
            item: Species = self.choose(1, left)
            rt.pop(left, rt.position(left, item))
            rt.append(order, item, 100000)
        return order

    def happens(self, probability: float) -> bool:
        outcome = self.choose(2, [True, False], [probability, rt.finite(float(1) - probability)])
        return outcome


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Pick_first_domain, State.Pick_second_domain, State.Pick_third_domain, State.Pick_fourth_domain, State.Pick_imitate_domain],
        hard=[True, True, True, True, False],
        stages=[State.Pick_conditions_0, None, None, None, None, State.Pick_conditions_5],
        trial=None,
        effect=State.Pick_effect,
        prefix=5,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.Pass_conditions_0],
        trial=None,
        effect=State.Pass_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Assert_position_domain, State.Assert_species_domain],
        hard=[True, False],
        stages=[State.Assert_conditions_0, None, None],
        trial=None,
        effect=State.Assert_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Attack_position_domain, State.Attack_target_domain],
        hard=[True, True],
        stages=[State.Attack_conditions_0, None, None],
        trial=None,
        effect=State.Attack_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Skill_position_domain, State.Skill_allies_domain, State.Skill_enemies_domain],
        hard=[True, True, True],
        stages=[State.Skill_conditions_0, None, None, None],
        trial=None,
        effect=State.Skill_effect,
        prefix=3,
        listed=True,
    ),
]

ENTRY_POINTS: dict[str, Any] = {
    "setup": State.setup,
    "turn": State.turn,
    "terminal": State.terminal,
    "observe": State.observe,
    "illegal": State.on_illegal_failure,
    "failure": State.on_illegal_failure,
    "sample": State.sample,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ('Fish', 'species'): State.species_visible,
    ('Fish', 'own'): State.own_visible,
    ('Reserve', 'species'): State.species_visible_,
    ('event BoutEnded', 'fish'): State.fish_visible,
}

CLASSES: dict[str, Any] = {
    'Phase': Phase,
    'Species': Species,
    'Reserve': Reserve,
    'Secrets': Secrets,
    'event BoutEnded': BoutEndedEvent,
    'Talent': Talent,
    'Reaction': Reaction,
    'Style': Style,
    'the observation': ObservationFields,
    'event Asserted': AssertedEvent,
    'event Acted': ActedEvent,
    'event Reacted': ReactedEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'library event Piece': PieceEvent,
    'library event Row': RowEvent,
    'library event Score': ScoreEvent,
    'Fish': Fish,
}

INTERFACE = (
    '{"Interface":[1,"aquawar","AquaWar: three bouts between teams of four fish, whose species are secret'
    ' until they are guessed.\\n\\nA bout opens with two picks. Then each turn is an assertion, which may b'
    'e passed, and an action.","aquawar.rule","ad0664962f935cec96a5169beac8d95a41954940545a9040dac62947c6'
    'cd0300",2,20000000,139,{"dict":[]},"{\\"BOUTS\\":3,\\"DECISIONS\\":128,\\"FULL_HP\\":400,\\"ASSERTION_LOSS\\'
    '":50,\\"DODGE_ODDS\\":0.3,\\"HEALING\\":20,\\"LOW_HP\\":120,\\"SPECIAL_USES\\":3,\\"GUARDS\\":[\\"ARCHERFISH\\",'
    '\\"FIREFISH\\"],\\"SPLITTERS\\":[\\"EEL\\",\\"SUNFISH\\"],\\"DODGERS\\":[\\"BARRACUDA\\",\\"MANTA\\",\\"TURTLE\\"],\\'
    '"REGENERATORS\\":[\\"OCTOPUS\\",\\"WHITE_SHARK\\"],\\"TALENTS\\":[\\"AREA\\",\\"SACRIFICE\\",\\"AREA\\",\\"SACRIFI'
    'CE\\",\\"CRITICAL\\",\\"PROTECT\\",\\"MEND\\",\\"PROTECT\\",\\"EXECUTE\\",\\"EXECUTE\\",\\"SHARE\\"]}",{"Tuple":[[{'
    '"Enum":["Phase",["PICK","ASSERT","ACT","OVER"]]},{"Int":[0,1,"Player"]},{"Int":[0,1,"Player"]},{"Int'
    '":[0,128,""]},{"List":[{"Int":[0,3,""]},2,true]},{"List":[{"Tuple":[[{"Int":[0,1,"Player"]},{"Set":['
    '{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE","OCTOPUS","'
    'WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]},12]}],"Reserve",["owner","species"]]},2,true]}],"th'
    'e state",["phase","mover","first_mover","decisions","wins","reserves"]]},{"Tuple":[[],"the observati'
    'on",[]]},{"Optional":[{"List":[{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]}],"",'
    '[]]},2,true]}]},[{"EntityInfo":[{"Ref":["Fish",8]},{"Tuple":[[{"Int":[0,1,"Player"]},{"Int":[0,3,""]'
    '},{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE","OCTOPUS"'
    ',"WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]},{"Tuple":[[{"Enum":["Species",["ARCHERFISH","FIRE'
    'FISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE","OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH",'
    '"MIMIC"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[0,3,""]},{"Int":[0,199,""]}'
    ',{"Int":[0,3,""]},{"Simple":["Boolean"]},{"Simple":["Boolean"]},{"Simple":["Boolean"]}],"Secrets",["'
    'kind","atk","shell","wound","uses","shield","mend","share"]]},{"Int":[-9223372036854775808,922337203'
    '6854775807,""]},{"Simple":["Boolean"]},{"Simple":["Boolean"]}],"Fish",["owner","position","species",'
    '"own","hp","living","exposed"]]},0,false]}],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQ'
    'UARES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372'
    '036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Simple":["Text"]}],"library event Boa'
    'rd",["tiling","width","height","y_up","title"]]},"Starts a board. It is as large as what is put on i'
    't, and at least `width` by `height`.\\n\\nHEXAGONS has axial coordinates, and POINTS puts the pieces w'
    'here lines cross.",false]},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-9223372036854775808,92233720368'
    '54775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Text"]},{"Optional":'
    '[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]},{"Sim'
    'ple":["Text"]}],"library event Piece",["x","y","glyph","owner","number","name"]]},"Something on a ce'
    'll. `glyph` is one or two characters; with none it is a disc.",false]},{"EventInfo":["Row",{"Tuple":'
    '[[{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"List":[{"Tuple":[[{"Simple":["Text"]},'
    '{"Simple":["Real"]}],"",[]]},null,false]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Text"]'
    '}],"",[]]},null,false]}],"library event Row",["table","owner","numbers","texts"]]},"A row of the nam'
    'ed table, with a column for each of its numbers and texts.",false]},{"EventInfo":["Score",{"Tuple":['
    '[{"Int":[0,1,"Player"]},{"Simple":["Real"]}],"library event Score",["owner","value"]]},"How a player'
    ' stands now, for a chart.",false]},{"EventInfo":["Asserted",{"Tuple":[[{"Int":[0,1,"Player"]},{"Int"'
    ':[0,3,""]},{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE",'
    '"OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]},{"Simple":["Boolean"]}],"event Asserted"'
    ',["player","position","species","correct"]]},"Player {player} calls fish {position} a {species}: {co'
    'rrect}.",false]},{"EventInfo":["Acted",{"Tuple":[[{"Int":[0,1,"Player"]},{"Int":[0,3,""]},{"Enum":["'
    'Style",["NORMAL_ATTACK","AOE","INFIGHT","CRIT","SUBTLE"]]},{"Set":[{"Int":[0,3,""]},4]},{"Optional":'
    '[{"Int":[-9223372036854775808,9223372036854775807,""]}]}],"event Acted",["player","position","style"'
    ',"targets","amount"]]},"Fish {position} of player {player} makes a {style} on {targets} for {amount}'
    '.",false]},{"EventInfo":["Reacted",{"Tuple":[[{"Int":[0,1,"Player"]},{"Int":[0,3,""]},{"Enum":["Reac'
    'tion",["HIT","HEAL","REDUCE","DEFLECT","EXPLODE","COUNTER"]]},{"Simple":["Real"]},{"Simple":["Boolea'
    'n"]}],"event Reacted",["player","position","reaction","amount","direct"]]},"Fish {position} of playe'
    'r {player}: {reaction} {amount}.",false]},{"EventInfo":["BoutEnded",{"Tuple":[[{"Int":[0,1,"Player"]'
    '},{"List":[{"Tuple":[[{"Int":[0,1,"Player"]},{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNF'
    'ISH","BARRACUDA","MANTA","TURTLE","OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]},{"Tupl'
    'e":[[{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE","OCTOP'
    'US","WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]},{"Int":[-9223372036854775808,92233720368547758'
    '07,""]},{"Int":[0,3,""]},{"Int":[0,199,""]},{"Int":[0,3,""]},{"Simple":["Boolean"]},{"Simple":["Bool'
    'ean"]},{"Simple":["Boolean"]}],"Secrets",["kind","atk","shell","wound","uses","shield","mend","share'
    '"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]}],"",[]]},8,false]}'
    '],"event BoutEnded",["winner","fish"]]},"Player {winner} wins the bout.",true]}],[{"ActionInfo":["Pi'
    'ck",{"Tuple":[[{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURT'
    'LE","OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]},{"Enum":["Species",["ARCHERFISH","FI'
    'REFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE","OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH'
    '","MIMIC"]]},{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE'
    '","OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]},{"Enum":["Species",["ARCHERFISH","FIRE'
    'FISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE","OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH",'
    '"MIMIC"]]},{"Optional":[{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MAN'
    'TA","TURTLE","OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]}]}],"Pick",["first","second"'
    ',"third","fourth","imitate"]]},"Name four fish of the reserve, in order. A mimic copies the abilitie'
    's of any other species.",true,[159,160,161,162,163],[12,12,12,12,13]]},{"ActionInfo":["Pass",{"Tuple'
    '":[[],"Pass",[]]},"Assert nothing.",true,[],[]]},{"ActionInfo":["Assert",{"Tuple":[[{"Int":[0,3,""]}'
    ',{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE","OCTOPUS",'
    '"WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]}],"Assert",["position","species"]]},"Guess the spec'
    'ies of an enemy. If it is right the enemy\'s whole team loses health, and if not the player\'s.",true,'
    '[183,184],[4,12]]},{"ActionInfo":["Attack",{"Tuple":[[{"Int":[0,3,""]},{"Int":[0,3,""]}],"Attack",["'
    'position","target"]]},"Strike one enemy for half the fish\'s power.",true,[198,199],[4,4]]},{"ActionI'
    'nfo":["Skill",{"Tuple":[[{"Int":[0,3,""]},{"Set":[{"Int":[0,3,""]},4]},{"Set":[{"Int":[0,3,""]},4]}]'
    ',"Skill",["position","allies","enemies"]]},"Use a fish\'s skill. A turtle and a clownfish strike only'
    ' in their first three uses.",true,[224,225,226],[4,4,4]]}],{"dict":[["Fish",["species","own"]],["Res'
    'erve",["species"]],["event BoutEnded",["fish"]]]},[["it is not the time to pick",158],["the mimic ne'
    'eds a species to imitate",167],["it is not the time to assert",177],["it is not the time to assert",'
    '182],["it is not the time to act",197],["it is not the time to act",223]],[["kind",{"Enum":["Species'
    '",["ARCHERFISH","FIREFISH","EEL","SUNFISH","BARRACUDA","MANTA","TURTLE","OCTOPUS","WHITE_SHARK","HAM'
    'MERHEAD","CLOWNFISH","MIMIC"]]}],["item",{"Enum":["Species",["ARCHERFISH","FIREFISH","EEL","SUNFISH"'
    ',"BARRACUDA","MANTA","TURTLE","OCTOPUS","WHITE_SHARK","HAMMERHEAD","CLOWNFISH","MIMIC"]]}],["outcome'
    '",{"Simple":["Boolean"]}]],["","A","ARCHERFISH","B","BARRACUDA","Bouts","C","CLOWNFISH","D","E","EEL'
    '","F","FIREFISH","Fish","H","HAMMERHEAD","I","K","L","M","MANTA","MIMIC","N","O","OCTOPUS","P","R","'
    'S","SUNFISH","T","TURTLE","U","W","WHITE_SHARK","_","c","e","h","hp","i","k","n","o","p","position",'
    '"s","species","t","u","unknown","w","won","x"],["illegal","failure","sample","display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    222: 95, 223: 96, 224: 97, 225: 98, 226: 99, 227: 100, 228: 100, 231: 5, 234: 83, 237: 84, 240: 92,
    243: 136, 246: 139, 249: 142, 252: 145, 255: 148, 258: 151, 261: 154, 264: 158, 269: 166, 270: 167,
    276: 166, 277: 168, 278: 168, 279: 169, 280: 170, 281: 171, 282: 172, 283: 173, 286: 159, 289: 160,
    292: 161, 295: 162, 298: 163, 301: 177, 307: 178, 310: 182, 316: 185, 317: 186, 318: 187, 319: 188,
    320: 189, 321: 190, 324: 184, 327: 183, 330: 193, 333: 197, 339: 200, 340: 201, 341: 202, 344: 198,
    347: 199, 350: 205, 351: 206, 352: 207, 353: 208, 356: 211, 357: 212, 358: 213, 359: 214, 360: 215,
    361: 216, 364: 223, 370: 227, 371: 228, 372: 229, 373: 230, 374: 231, 375: 232, 376: 233, 377: 234,
    378: 237, 379: 238, 380: 239, 381: 240, 382: 241, 385: 224, 388: 225, 391: 226, 394: 244, 395: 245,
    396: 246, 397: 247, 398: 247, 399: 248, 400: 249, 401: 250, 402: 250, 404: 252, 405: 252, 406: 253,
    407: 253, 408: 254, 409: 254, 412: 259, 416: 263, 417: 264, 418: 265, 419: 266, 420: 267, 421: 268,
    422: 269, 423: 270, 424: 271, 425: 272, 426: 273, 427: 274, 430: 277, 431: 278, 435: 282, 436: 283,
    439: 286, 440: 287, 441: 287, 442: 288, 443: 289, 444: 290, 445: 291, 446: 292, 450: 296, 451: 297,
    452: 298, 453: 299, 454: 300, 455: 301, 456: 302, 457: 303, 458: 304, 459: 305, 460: 306, 461: 307,
    462: 308, 465: 311, 466: 312, 467: 313, 470: 316, 471: 317, 472: 318, 473: 319, 474: 320, 475: 321,
    476: 322, 477: 323, 478: 323, 479: 324, 480: 325, 481: 326, 484: 329, 485: 330, 486: 331, 489: 336,
    490: 337, 494: 341, 495: 342, 496: 343, 497: 344, 498: 345, 499: 346, 500: 347, 501: 348, 502: 349,
    503: 350, 504: 351, 505: 352, 507: 354, 508: 354, 509: 354, 513: 358, 514: 359, 515: 360, 516: 361,
    517: 362, 518: 363, 519: 363, 520: 363, 521: 363, 524: 366, 525: 366, 526: 366, 530: 370, 531: 371,
    532: 375, 533: 376, 534: 368, 537: 379, 538: 380, 539: 381, 540: 382, 541: 383, 542: 384, 543: 385,
    544: 386, 545: 386, 548: 389, 549: 390, 550: 391, 551: 392, 552: 393, 553: 394, 554: 395, 555: 396,
}
