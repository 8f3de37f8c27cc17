"""AquaWar: three bouts between teams of four fish, whose species are secret until they are guessed.

Written by `rulelang compile` from aquawar.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import MutableSet
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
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


class Paint(IntEnum):
    LIGHT = 0
    DARK = 1
    WALL = 2
    WATER = 3
    GRASS = 4
    SAND = 5
    DANGER = 6
    FOG = 7


class BoardEvent(NamedTuple):
    """Starts a board. It is as large as what is put on it, and at least `width` by `height`.

    HEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross.
    With `letters`, the columns are labelled as `lettered` names them, and the rows are numbered from 1.
    """

    tiling: Tiling
    width: int
    height: int
    y_up: bool
    title: str
    letters: str
    paint: Paint
    transposed: bool
    offset: bool
    scale: int
    level: int | None


class PieceEvent(NamedTuple):
    """Something on a cell. `glyph` is one or two characters; with none it is a disc."""

    x: int
    y: int
    glyph: str
    owner: int | None
    number: int | None
    name: str
    health: int | None
    full_health: int
    id: int | None
    called: str
    size: float
    symbol: str
    bare: bool
    note: str
    numbers: list[tuple[str, float]]


class RowEvent(NamedTuple):
    """A row of the named table, with a column for each of its numbers and texts."""

    table: str
    owner: int | None
    numbers: list[tuple[str, float]]
    texts: list[tuple[str, str]]


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart. `name` says what is counted."""

    owner: int
    value: float
    name: str


EVERY_SPECIES: list[Species] = list(Species)
BOUTS: int = 3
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


@dataclass(slots=True)
class Fish:
    owner: int
    position: int
    species: Species
    own: Secrets
    hp: int
    living: bool
    exposed: bool

    def copied(self) -> "Fish":
        return Fish(self.owner, self.position, self.species, self.own, self.hp, self.living, self.exposed)


class State(rt.Machine):
    FIELDS = ("phase", "mover", "first_mover", "decisions", "wins", "reserves", "all_Fish")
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
        other.all_Fish = self.all_Fish.cloned(Fish.copied)

    def setup(self) -> None:
        self.phase = Phase.PICK  # line 92
        self.mover = 0  # line 93
        self.first_mover = 0  # line 94
        self.decisions = 0  # line 95
        self.wins = [0, 0]  # line 96
        self.reserves = [Reserve(0, set()), Reserve(0, set())]  # line 97
        items: list[Reserve] = []
        for player in range(2):
            items_: set[Species] = set()
            for item in EVERY_SPECIES:
                items_.add(item)
            items.append(Reserve(player, items_))
        self.reserves = items

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def species_visible(self, viewer: int, self_: int) -> bool:
        return viewer == self.all_Fish[self_].owner or self.all_Fish[self_].exposed  # line 80

    def own_visible(self, viewer: int, self_: int) -> bool:
        return viewer == self.all_Fish[self_].owner  # line 81

    def species_visible_(self, viewer: int, self_: Reserve) -> bool:
        return viewer == self_.owner  # line 89

    def fish_visible(self, viewer: int, self_: BoutEndedEvent) -> bool:
        return False  # line 133

    def turn(self) -> set[int]:
        return {self.mover}  # line 136

    def round_number(self) -> int:
        total = 0  # line 140
        for item in self.wins:
            total += item
        return min(total + 1, BOUTS)

    def living(self, player: int) -> list[int]:
        items: list[int] = []  # line 143
        for fish in self.all_Fish:
            if not (self.all_Fish[fish].owner == player and self.all_Fish[fish].living):
                continue
            if len(items) >= 4:
                rt.fail(rt.Fault.FULL, 4)
            items.append(fish)
        return items

    def positions(self, fish: list[int]) -> set[int]:
        items: set[int] = set()  # line 146
        for one in fish:
            items.add(self.all_Fish[one].position)
        return items

    def fish_at(self, player: int, position: int) -> int:
        first: int  # line 149
        found = False
        for fish in self.all_Fish:
            if not (self.all_Fish[fish].owner == player and self.all_Fish[fish].position == position):
                continue
            first = fish
            found = True
            break
        if not found:
            rt.fail(rt.Fault.EMPTY)
        return first

    def teammates(self, fish: int) -> list[int]:
        items: list[int] = []  # line 152
        for other_ in self.living(self.all_Fish[fish].owner):
            if other_ == fish:
                continue
            items.append(other_)
        return items

    def fresh(self, kind: Species) -> Secrets:
        return Secrets(kind, 100, 3 if kind == Species.TURTLE else 0, 0, 0, False, False, False)  # line 155

    def Pick_conditions_0(self, actor: int) -> int:
        if self.phase != Phase.PICK:  # line 159
            return 1
        return 0

    def Pick_conditions_5(
        self, actor: int, first: Species, second: Species, third: Species, fourth: Species,
        imitate: Species | None
    ) -> int:
        team: list[Species] = [first, second, third, fourth]  # line 167
        if not (Species.MIMIC not in team or imitate not in [None, Species.MIMIC]):  # line 168
            return 2
        return 0

    def Pick_effect(
        self, actor: int, first: Species, second: Species, third: Species, fourth: Species,
        imitate: Species | None
    ) -> None:
        """Name four fish of the reserve, in order. A mimic copies the abilities of any other species."""
        team: list[Species] = [first, second, third, fourth]  # line 167
        items: set[Species] = set()  # line 169
        for item in team:
            items.add(item)
        self.reserves[actor] = self.reserves[actor]._replace(species=self.reserves[actor].species - items)
        counter: int = 0  # line 170
        for species in team:
            position = counter
            counter += 1
            fresh: Secrets = self.fresh(rt.some(imitate) if species == Species.MIMIC else species)  # line 171
            if len(self.all_Fish) >= 8:
                rt.fail(rt.Fault.ENTITIES, 8)
            self.all_Fish.create(Fish(actor, position, species, fresh, 400, True, False))
        self.decisions = rt.narrow(self.decisions + 1, 0, 128)  # line 172
        self.mover = 1 - actor  # line 173
        self.phase = Phase.ASSERT if self.decisions == 2 else Phase.PICK  # line 174

    def Pick_first_domain(self, actor: int) -> set[Species]:
        return self.reserves[actor].species.copy()  # line 160

    def Pick_second_domain(self, actor: int, first: Species) -> set[Species]:
        return self.reserves[actor].species - {first}  # line 161

    def Pick_third_domain(self, actor: int, first: Species, second: Species) -> set[Species]:
        return self.reserves[actor].species - {first, second}  # line 162

    def Pick_fourth_domain(self, actor: int, first: Species, second: Species, third: Species) -> set[Species]:
        return self.reserves[actor].species - {first, second, third}  # line 163

    def Pick_imitate_domain(
        self, actor: int, first: Species, second: Species, third: Species, fourth: Species
    ) -> set[Species | None]:
        items: set[Species | None]  # line 164
        if Species.MIMIC in [first, second, third, fourth]:
            items_: set[Species | None] = set()
            items_2: set[Species] = set()
            for item in EVERY_SPECIES:
                items_2.add(item)
            for item_ in sorted(items_2 - {Species.MIMIC}):
                items_.add(item_)
            items = items_
        else:
            items = {None}
        return items.copy()

    def Pass_conditions_0(self, actor: int) -> int:
        if self.phase != Phase.ASSERT:  # line 178
            return 3
        return 0

    def Pass_effect(self, actor: int) -> None:
        """Assert nothing."""
        self.conclude()  # line 179

    def Assert_conditions_0(self, actor: int) -> int:
        if self.phase != Phase.ASSERT:  # line 183
            return 4
        return 0

    def Assert_effect(self, actor: int, position: int, species: Species) -> None:
        """Guess the species of an enemy. If it is right the enemy's whole team loses health, and if not
        the player's.
        """
        suspect = self.fish_at(1 - actor, position)  # line 186
        self.all_Fish[suspect].exposed = self.all_Fish[suspect].species == species  # line 187
        self.emit(2, AssertedEvent(actor, position, species, self.all_Fish[suspect].exposed))  # line 188
        for fish in self.living(1 - actor if self.all_Fish[suspect].exposed else actor):  # line 189
            self.all_Fish[fish].hp = rt.i64(self.all_Fish[fish].hp - ASSERTION_LOSS)  # line 190
        self.conclude()  # line 191

    def Assert_position_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 184
        seen: set[int] = set()
        items_: list[int] = []
        for fish in self.living(1 - actor):
            if self.all_Fish[fish].exposed:
                continue
            items_.append(self.all_Fish[fish].position)
        for item in items_:
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def power(self, fish: int) -> int:
        return rt.i64(  # line 194
            self.all_Fish[fish].own.atk
            + 15
            * (self.all_Fish[fish].own.kind == Species.HAMMERHEAD and self.all_Fish[fish].hp < 80)
        )

    def Attack_conditions_0(self, actor: int) -> int:
        if self.phase != Phase.ACT:  # line 198
            return 5
        return 0

    def Attack_effect(self, actor: int, position: int, target: int) -> None:
        """Strike one enemy for half the fish's power."""
        fish = self.fish_at(actor, position)  # line 201
        self.strike(fish, Style.NORMAL_ATTACK, {target}, self.power(fish) // 2)  # line 202
        self.conclude()  # line 203

    def Attack_position_domain(self, actor: int) -> set[int]:
        return self.positions(self.living(actor))  # line 199

    def Attack_target_domain(self, actor: int, position: int) -> set[int]:
        return self.positions(self.living(1 - actor))  # line 200

    def ally_choices(self, fish: int) -> list[set[int]]:
        talent: Talent = TALENTS[rt.index(int(self.all_Fish[fish].own.kind), 11)]  # line 206
        if talent in [Talent.AREA, Talent.CRITICAL, Talent.EXECUTE]:  # line 207
            return [set()]  # line 208
        items: list[set[int]] = []  # line 209
        for ally in self.living(self.all_Fish[fish].owner):
            if not (ally != fish or talent == Talent.PROTECT):
                continue
            items.append({self.all_Fish[ally].position})
        return items

    def enemy_choices(self, fish: int) -> list[set[int]]:
        talent, enemies = (  # line 212
            TALENTS[rt.index(int(self.all_Fish[fish].own.kind), 11)],
            self.living(1 - self.all_Fish[fish].owner)
        )
        if (  # line 213
            talent in [Talent.SACRIFICE, Talent.PROTECT]
            or self.all_Fish[fish].own.uses == SPECIAL_USES
        ):
            return [set()]  # line 214
        if talent in [Talent.AREA, Talent.SHARE]:  # line 215
            return [self.positions(enemies)]  # line 216
        items: list[set[int]] = []  # line 217
        for enemy in enemies:
            holds = talent != Talent.EXECUTE
            if not holds:
                holds_ = True
                for other_ in enemies:
                    if self.all_Fish[enemy].hp > self.all_Fish[other_].hp:
                        holds_ = False
                        break
                holds = holds_
            if not holds:
                continue
            items.append({self.all_Fish[enemy].position})
        return items

    def Skill_conditions_0(self, actor: int) -> int:
        if self.phase != Phase.ACT:  # line 224
            return 6
        return 0

    def Skill_effect(self, actor: int, position: int, allies: set[int], enemies: set[int]) -> None:
        """Use a fish's skill. A turtle and a clownfish strike only in their first three uses."""
        fish = self.fish_at(actor, position)  # line 228
        talent: Talent = TALENTS[rt.index(int(self.all_Fish[fish].own.kind), 11)]  # line 229
        for ally in sorted(allies):  # line 230
            self.burn(153)
            self.support(fish, self.fish_at(actor, ally), talent)  # line 231
        if talent in [Talent.AREA, Talent.SHARE] and bool(enemies):  # line 232
            self.strike(  # line 233
                fish, Style.AOE, enemies, rt.i64(int(rt.finite(float(self.power(fish)) * 0.35)))
            )
        elif talent == Talent.EXECUTE:  # line 234
            value = float(self.power(fish))  # line 235
            best = 0
            found = False
            for item in sorted(enemies):
                if not found or item < best:
                    found = True
                    best = item
            if not found:
                rt.fail(rt.Fault.EMPTY)
            self.strike(
                fish, Style.CRIT, enemies,
                rt.i64(
                    int(
                        rt.finite(
                            value * (1.4 if self.all_Fish[self.fish_at(1 - actor, best)].hp < 160 else 1.2)
                        )
                    )
                )
            )
        elif enemies:  # line 238
            self.strike(fish, Style.CRIT, enemies, 120)  # line 239
        elif talent != Talent.SACRIFICE:  # line 240
            self.emit(4, ActedEvent(actor, position, Style.SUBTLE, set(), None))  # line 241
        self.conclude()  # line 242

    def Skill_position_domain(self, actor: int) -> set[int]:
        return self.positions(self.living(actor))  # line 225

    def Skill_allies_domain(self, actor: int, position: int) -> list[set[int]]:
        items: list[set[int]] = []  # line 226
        seen: MutableSet[set[int]] = rt.KeyedSet([])
        for item in self.ally_choices(self.fish_at(actor, position)):
            if item in seen:
                continue
            seen.add(item.copy())
            items.append(item.copy())
        return items

    def Skill_enemies_domain(self, actor: int, position: int, allies: set[int]) -> list[set[int]]:
        items: list[set[int]] = []  # line 227
        seen: MutableSet[set[int]] = rt.KeyedSet([])
        for item in self.enemy_choices(self.fish_at(actor, position)):
            if item in seen:
                continue
            seen.add(item.copy())
            items.append(item.copy())
        return items

    def support(self, fish: int, ally: int, talent: Talent) -> None:
        if talent == Talent.SACRIFICE:  # line 245
            self.emit(  # line 246
                4,
                ActedEvent(
                    self.all_Fish[fish].owner, self.all_Fish[fish].position, Style.INFIGHT,
                    {self.all_Fish[ally].position}, 50
                )
            )
            self.take(ally, 50)  # line 247
            number: int = rt.i64(self.all_Fish[fish].own.atk + 70)  # line 248
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(atk=number)
        elif talent == Talent.PROTECT:  # line 249
            self.all_Fish[ally].own = self.all_Fish[ally].own._replace(shield=True)  # line 250
            number_: int = rt.i64(self.all_Fish[fish].own.atk + 20)  # line 251
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(atk=number_)
        else:
            value = self.all_Fish[ally].own.mend or talent == Talent.MEND  # line 253
            self.all_Fish[ally].own = self.all_Fish[ally].own._replace(mend=value)
            value_ = self.all_Fish[ally].own.share or talent == Talent.SHARE  # line 254
            self.all_Fish[ally].own = self.all_Fish[ally].own._replace(share=value_)
            number_2: int = min(self.all_Fish[fish].own.uses + 1, SPECIAL_USES)  # line 255
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(uses=number_2)

    def report(self, fish: int, reaction: Reaction, amount: float, direct: bool) -> None:
        self.emit(  # line 260
            6,
            ReactedEvent(
                self.all_Fish[fish].owner, self.all_Fish[fish].position, reaction, amount, direct
            )
        )

    def strike(self, attacker: int, style: Style, targets: set[int], amount: int) -> None:
        """Direct damage. Each strike is resolved in full before the next."""
        self.emit(  # line 264
            4,
            ActedEvent(
                self.all_Fish[attacker].owner,
                self.all_Fish[attacker].position,
                style, targets.copy(), amount
            )
        )
        for position in sorted(targets):  # line 265
            self.burn(482)
            fish = self.fish_at(1 - self.all_Fish[attacker].owner, position)  # line 266
            evades = self.evades(fish, True)  # line 267
            if not evades:
                softened = self.softened(fish, amount)  # line 268
                self.suffer(fish, softened, True)
                if (  # line 269
                    self.all_Fish[fish].own.kind == Species.HAMMERHEAD
                    and self.all_Fish[fish].hp <= 0
                ):
                    self.answer(fish, Reaction.EXPLODE, attacker, 40)  # line 270
                if (  # line 271
                    self.all_Fish[fish].own.kind == Species.CLOWNFISH
                    and self.all_Fish[fish].hp < LOW_HP
                ):
                    self.answer(fish, Reaction.COUNTER, attacker, 30)  # line 272
            for guard in self.teammates(fish):  # line 273
                self.burn(129)
                if self.all_Fish[guard].own.kind in GUARDS and self.all_Fish[fish].hp < LOW_HP:  # line 274
                    self.answer(fish, Reaction.COUNTER, attacker, 30)  # line 275

    def answer(self, fish: int, reaction: Reaction, attacker: int, amount: int) -> None:
        self.report(fish, reaction, 0.0, False)  # line 278
        self.take(attacker, amount)  # line 279

    def take(self, fish: int, amount: int) -> None:
        """Indirect damage spends no buff, is never split and provokes no answer."""
        evades = self.evades(fish, False)  # line 283
        if not evades:
            self.suffer(fish, amount, False)  # line 284

    def evades(self, fish: int, direct: bool) -> bool:
        if self.all_Fish[fish].own.shell != 0:  # line 287
            number = rt.narrow(self.all_Fish[fish].own.shell - 1, 0, 3)  # line 288
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(shell=number)
        else:
            holds = self.all_Fish[fish].own.kind not in DODGERS  # line 289
            if not holds:
                happens = self.happens(DODGE_ODDS)
                holds = not happens
            if holds:
                return False  # line 290
        self.report(fish, Reaction.REDUCE, 0.0, False)  # line 291
        self.report(fish, Reaction.HIT, 0.0, direct)  # line 292
        return True  # line 293

    def softened(self, fish: int, amount: int) -> int:
        """What is left of a strike after splitting and a shield. The products are those of doubles: 0.7 of
        90 is 62.
        """
        left = amount  # line 297
        if self.all_Fish[fish].own.kind in SPLITTERS and bool(self.teammates(fish)):  # line 298
            self.report(  # line 299
                fish, Reaction.DEFLECT, float(rt.i64(int(rt.finite(float(left) * 0.7)))), False
            )
            left = self.split(fish, left)  # line 300
        if self.all_Fish[fish].own.shield:  # line 301
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(shield=False)  # line 302
            left = rt.i64(int(rt.finite(float(left) * 0.3)))  # line 303
            self.report(fish, Reaction.REDUCE, 0.3, False)  # line 304
        if self.all_Fish[fish].own.share and bool(self.teammates(fish)):  # line 305
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(share=False)  # line 306
            self.report(fish, Reaction.DEFLECT, float(left), False)  # line 307
            left = self.split(fish, left)  # line 308
        return left  # line 309

    def split(self, fish: int, amount: int) -> int:
        for teammate in self.teammates(fish):  # line 312
            self.burn(152)
            self.take(  # line 313
                teammate, rt.i64(int(rt.finite(float(amount) * 0.3))) // len(self.teammates(fish))
            )
        return rt.i64(int(rt.finite(float(amount) * 0.7)))  # line 314

    def suffer(self, fish: int, amount: int, direct: bool) -> None:
        self.all_Fish[fish].hp = rt.i64(self.all_Fish[fish].hp - amount)  # line 317
        self.report(fish, Reaction.HIT, float(amount), direct)  # line 318
        if direct and self.all_Fish[fish].own.mend and self.all_Fish[fish].hp > 0:  # line 319
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(mend=False)  # line 320
            self.heal(fish)  # line 321
        if self.all_Fish[fish].own.kind in SPLITTERS:  # line 322
            grudges, wound = (  # line 323
                rt.i64(self.all_Fish[fish].own.wound + amount) // 200,
                rt.i64(self.all_Fish[fish].own.wound + amount) % 200
            )
            number = rt.i64(self.all_Fish[fish].own.atk + 20 * grudges)  # line 324
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(atk=number)
            self.all_Fish[fish].own = self.all_Fish[fish].own._replace(wound=wound)  # line 325
        if self.all_Fish[fish].own.kind in REGENERATORS and self.all_Fish[fish].hp > 0:  # line 326
            self.heal(fish)  # line 327

    def heal(self, fish: int) -> None:
        gain = min(HEALING, rt.i64(FULL_HP - self.all_Fish[fish].hp))  # line 330
        self.all_Fish[fish].hp = rt.i64(self.all_Fish[fish].hp + gain)  # line 331
        self.report(fish, Reaction.HEAL, float(gain), False)  # line 332

    def standing(self, player: int) -> tuple[int, int, int, bool]:
        healths: list[int] = []  # line 337
        for fish in self.living(player):
            healths.append(self.all_Fish[fish].hp)
        total = 0  # line 338
        for item in healths:
            total += item
        best: int = 0
        found = False
        for item_ in healths:
            if not found or best < item_:
                found = True
                best = item_
        return (len(healths), rt.i64(total), best, player != self.first_mover)

    def conclude(self) -> None:
        """At the limit, more fish win; then more health, the healthiest fish, and the second mover."""
        self.decisions = rt.narrow(self.decisions + 1, 0, 128)  # line 342
        for fish in self.all_Fish:  # line 343
            self.all_Fish[fish].hp = max(self.all_Fish[fish].hp, 0)  # line 344
            self.all_Fish[fish].living = self.all_Fish[fish].hp > 0  # line 345
        if self.decisions == DECISIONS:  # line 346
            best: int  # line 347
            found = False
            best_key: tuple[int, int, int, bool] = (0, 0, 0, False)
            for item in range(2):
                v_item_ = item
                standing: tuple[int, int, int, bool] = self.standing(v_item_)
                if not found or best_key < standing:
                    found = True
                    best_key = standing
                    best = v_item_
            if not found:
                rt.fail(rt.Fault.EMPTY)
            self.end_bout(best)
        elif not self.living(1 - self.mover):  # line 348
            self.end_bout(self.mover)  # line 349
        elif not self.living(self.mover):  # line 350
            self.end_bout(1 - self.mover)  # line 351
        elif self.phase == Phase.ASSERT:  # line 352
            self.phase = Phase.ACT  # line 353
        else:
            part, part_ = (Phase.ASSERT, 1 - self.mover)  # line 355
            self.phase = part
            self.mover = part_

    def end_bout(self, winner: int) -> None:
        """The loser moves first in the next bout."""
        items: list[tuple[int, Species, Secrets, int, bool]] = []  # line 359
        for fish in self.all_Fish:
            items.append(
                (
                    self.all_Fish[fish].owner, self.all_Fish[fish].species, self.all_Fish[fish].own,
                    self.all_Fish[fish].hp, self.all_Fish[fish].exposed
                )
            )
        self.emit(7, BoutEndedEvent(winner, items))
        entities: list[int] = list(self.all_Fish)  # line 360
        for fish_ in entities:
            if fish_ not in self.all_Fish:
                continue
            if fish_ not in self.all_Fish:  # line 361
                rt.fail(rt.Fault.DELETED)
            del self.all_Fish[fish_]
        self.wins[winner] = rt.narrow(self.wins[winner] + 1, 0, 3)  # line 362
        total = 0  # line 363
        for item in self.wins:
            total += item
        self.phase = Phase.OVER if total == BOUTS else Phase.PICK
        part, part_, part_2 = (1 - winner, 1 - winner, 0)  # line 364
        self.mover = part
        self.first_mover = part_
        self.decisions = part_2

    def on_illegal_failure(self, actor: int) -> None:
        part, part_ = (Phase.OVER, actor)  # line 367
        self.phase = part
        self.mover = part_

    def terminal(self) -> list[tuple[int]] | None:
        """A match that ends before its three bouts are fought was forfeited by the mover. The other scores
        100.
        """
        holds = self.phase == Phase.OVER  # line 371
        if holds:
            total = 0
            for item in self.wins:
                total += item
            holds = total < BOUTS
        if holds:
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 372
            for player in range(2):
                items.append((100 * (player != self.mover),))
            return items
        if self.phase == Phase.OVER:  # line 378
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 379
            for player_ in range(2):
                items_.append((100 * (self.wins[player_] > self.wins[1 - player_]),))
            return items_
        return None  # line 369

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        enemies: list[int] = []  # line 382
        for fish in self.all_Fish:
            if self.all_Fish[fish].owner == viewer:
                continue
            enemies.append(fish)
        items: list[Species] = []  # line 383
        items_: set[Species] = set()
        for item in EVERY_SPECIES:
            items_.add(item)
        items_2: set[Species] = set()
        for fish_ in enemies:
            if not self.all_Fish[fish_].exposed:
                continue
            items_2.add(self.all_Fish[fish_].species)
        for item_ in sorted(items_ - items_2):
            items.append(item_)
        unseen: list[Species] = self.shuffled(items)
        for fish_2 in enemies:  # line 384
            if not self.all_Fish[fish_2].exposed:  # line 385
                if not unseen:  # line 386
                    rt.fail(rt.Fault.EMPTY)
                species: Species = unseen.pop()
                self.all_Fish[fish_2].species = species
            items_3: set[Species]  # line 387
            if self.all_Fish[fish_2].species == Species.MIMIC:
                items_4: set[Species] = set()
                for item_2 in EVERY_SPECIES:
                    items_4.add(item_2)
                items_3 = items_4 - {Species.MIMIC}
            else:
                items_3 = {self.all_Fish[fish_2].species}
            kind: Species = self.choose(0, sorted(items_3))
            self.all_Fish[fish_2].own = self.fresh(kind)  # line 388
        items_5: set[Species] = set()  # line 389
        total = 0
        for item_3 in self.wins:
            total += item_3
        items_6: list[Species] = unseen[:12 - 4 * total - len(enemies)]
        self.burn(len(items_6) // 32)
        for item_4 in items_6:
            self.burn(9)
            items_5.add(item_4)
        self.reserves[1 - viewer] = self.reserves[1 - viewer]._replace(species=items_5)

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 392
            0, BoardEvent(Tiling.SQUARES, 4, 2, False, "", "", Paint.WATER, False, False, 0, None)
        )
        glyphs: list[str] = [  # line 393
            "Ar", "Fi", "Ee", "Su", "Ba", "Ma", "Tu", "Oc", "Sh", "Ha", "Cl", "Mi"
        ]
        for fish in self.all_Fish:  # line 394
            known = self.all_Fish[fish].owner == viewer or self.all_Fish[fish].exposed  # line 395
            name: str = (  # line 396
                [
                    "ARCHERFISH", "FIREFISH", "EEL", "SUNFISH", "BARRACUDA", "MANTA", "TURTLE",
                    "OCTOPUS", "WHITE_SHARK", "HAMMERHEAD", "CLOWNFISH", "MIMIC"
                ][int(self.all_Fish[fish].species)]
                if known
                else "unknown fish"
            )
            position: int = self.all_Fish[fish].position  # line 397
            owner: int = self.all_Fish[fish].owner
            value: str = glyphs[int(self.all_Fish[fish].species)] if known else "?"
            owner_: int | None = self.all_Fish[fish].owner
            number: int | None = max(self.all_Fish[fish].hp, 0)
            number_: int | None = max(self.all_Fish[fish].hp, 0)
            position_: int | None = self.all_Fish[fish].position
            value_ = 0.9 if self.all_Fish[fish].living else 0.5
            value_2: str = (
                "dead" if not self.all_Fish[fish].living else "exposed" if self.all_Fish[fish].exposed else ""
            )
            self.burn(len([]) * 2 // 32)
            piece: PieceEvent = PieceEvent(
                position, owner, value, owner_, number, name, number_, FULL_HP, position_, "position", value_,
                "", False, value_2, []
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4)
            self.emit(1, piece)
            row: RowEvent = RowEvent(  # line 402
                "Fish", self.all_Fish[fish].owner,
                [
                    ("position", float(self.all_Fish[fish].position)),
                    ("hp", float(self.all_Fish[fish].hp))
                ],
                [("species", name), ("exposed", "yes" if self.all_Fish[fish].exposed else "no")]
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(3, row)
        for player in range(2):  # line 406
            number_2: int  # line 407
            if self.phase == Phase.PICK:
                number_2 = 0
            else:
                total = 0
                for fish_ in self.living(player):
                    total += self.all_Fish[fish_].hp
                number_2 = rt.i64(total)
            health = number_2
            self.emit(  # line 408
                5,
                ScoreEvent(
                    player,
                    rt.finite(
                        float(self.wins[player])
                        + float(rt.i64(100 * health) // (4 * FULL_HP)) / 100.0
                    ),
                    "bouts + share of health"
                )
            )
            self.burn(len([]) * 2 // 32)  # line 411
            row_: RowEvent = RowEvent("Bouts", player, [("won", float(self.wins[player]))], [])
            self.burn((1 + 1 + len(row_.numbers) * 2 + len(row_.texts) * 2) // 4)
            self.emit(3, row_)

    def shuffled(self, items: list[Species]) -> list[Species]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        self.burn(len(items) // 32)
        left: list[Species] = items.copy()
        self.burn(len([]) // 32)
        order: list[Species] = []
        while left:
            self.burn(21)
            item: Species = self.choose(1, left)
            number = rt.position(left, item)
            self.burn((number + 1) // 8)
            position = rt.index(number, len(left))
            self.burn((len(left) - position) // 1024)
            left.pop(position)
            if len(order) >= 100000:
                rt.fail(rt.Fault.FULL, 100000)
            order.append(item)
        return order

    def happens(self, probability: float) -> bool:
        items: list[bool] = [True, False]
        items_: list[float] = [probability, rt.finite(1.0 - probability)]
        self.burn(len(items_))
        outcome = self.choose(2, items, items_)
        return outcome

    def Pick_validate(
        self, actor: int, known: int, first: Species, second: Species, third: Species, fourth: Species,
        imitate: Species | None
    ) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Pick_conditions_0(actor)  # line 157
        if refusal != 0:
            return refusal
        if known < 1:  # line 160
            return 0
        if first not in self.Pick_first_domain(actor):
            return -1
        if known < 2:  # line 161
            return 0
        if second not in self.Pick_second_domain(actor, first):
            return -2
        if known < 3:  # line 162
            return 0
        if third not in self.Pick_third_domain(actor, first, second):
            return -3
        if known < 4:  # line 163
            return 0
        if fourth not in self.Pick_fourth_domain(actor, first, second, third):
            return -4
        if known < 5:  # line 164
            return 0
        refusal_ = self.Pick_conditions_5(actor, first, second, third, fourth, imitate)  # line 157
        if refusal_ != 0:
            return refusal_
        return 0

    def Pick_first_choices(self, actor: int) -> list[Species]:
        """The values of a field, up to one more than can be listed."""
        values: list[Species] = []  # line 160
        for first in sorted(self.Pick_first_domain(actor)):
            values.append(first)
            if len(values) > 100000:
                break
        return values

    def Pick_second_choices(self, actor: int, first: Species) -> list[Species]:
        """The values of a field, up to one more than can be listed."""
        values: list[Species] = []  # line 161
        for second in sorted(self.Pick_second_domain(actor, first)):
            values.append(second)
            if len(values) > 100000:
                break
        return values

    def Pick_third_choices(self, actor: int, first: Species, second: Species) -> list[Species]:
        """The values of a field, up to one more than can be listed."""
        values: list[Species] = []  # line 162
        for third in sorted(self.Pick_third_domain(actor, first, second)):
            values.append(third)
            if len(values) > 100000:
                break
        return values

    def Pick_fourth_choices(
        self, actor: int, first: Species, second: Species, third: Species
    ) -> list[Species]:
        """The values of a field, up to one more than can be listed."""
        values: list[Species] = []  # line 163
        for fourth in sorted(self.Pick_fourth_domain(actor, first, second, third)):
            values.append(fourth)
            if len(values) > 100000:
                break
        return values

    def Pick_imitate_choices(
        self, actor: int, first: Species, second: Species, third: Species, fourth: Species
    ) -> list[Species | None]:
        """The values of a field, up to one more than can be listed."""
        values: list[Species | None] = []  # line 164
        for imitate in rt.ordered(self.Pick_imitate_domain(actor, first, second, third, fourth)):
            values.append(imitate)
            if len(values) > 100000:
                break
        return values

    def Pass_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Pass_conditions_0(actor)  # line 176
        if refusal != 0:
            return refusal
        return 0

    def Assert_validate(self, actor: int, known: int, position: int, species: Species) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Assert_conditions_0(actor)  # line 181
        if refusal != 0:
            return refusal
        if known < 1:  # line 184
            return 0
        if position not in self.Assert_position_domain(actor):
            return -1
        if known < 2:  # line 185
            return 0
        return 0  # line 181

    def Assert_position_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 184
        for position in self.Assert_position_domain(actor):
            values.append(position)
            if len(values) > 100000:
                break
        return values

    def Assert_species_choices(self, actor: int, position: int) -> list[Species]:
        """The values of a field, up to one more than can be listed."""
        values: list[Species] = []  # line 185
        for species in EVERY_SPECIES:
            values.append(species)
        return values

    def Attack_validate(self, actor: int, known: int, position: int, target: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Attack_conditions_0(actor)  # line 196
        if refusal != 0:
            return refusal
        if known < 1:  # line 199
            return 0
        if position not in self.Attack_position_domain(actor):
            return -1
        if known < 2:  # line 200
            return 0
        if target not in self.Attack_target_domain(actor, position):
            return -2
        return 0  # line 196

    def Attack_position_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 199
        for position in sorted(self.Attack_position_domain(actor)):
            values.append(position)
            if len(values) > 100000:
                break
        return values

    def Attack_target_choices(self, actor: int, position: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 200
        for target in sorted(self.Attack_target_domain(actor, position)):
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Skill_validate(
        self, actor: int, known: int, position: int, allies: set[int], enemies: set[int]
    ) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Skill_conditions_0(actor)  # line 222
        if refusal != 0:
            return refusal
        if known < 1:  # line 225
            return 0
        if position not in self.Skill_position_domain(actor):
            return -1
        if known < 2:  # line 226
            return 0
        if allies not in self.Skill_allies_domain(actor, position):
            return -2
        if known < 3:  # line 227
            return 0
        if enemies not in self.Skill_enemies_domain(actor, position, allies):
            return -3
        return 0  # line 222

    def Skill_position_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 225
        for position in sorted(self.Skill_position_domain(actor)):
            values.append(position)
            if len(values) > 100000:
                break
        return values

    def Skill_allies_choices(self, actor: int, position: int) -> list[set[int]]:
        """The values of a field, up to one more than can be listed."""
        values: list[set[int]] = []  # line 226
        for allies in self.Skill_allies_domain(actor, position):
            values.append(allies.copy())
            if len(values) > 100000:
                break
        return values

    def Skill_enemies_choices(self, actor: int, position: int, allies: set[int]) -> list[set[int]]:
        """The values of a field, up to one more than can be listed."""
        values: list[set[int]] = []  # line 227
        for enemies in self.Skill_enemies_domain(actor, position, allies):
            values.append(enemies.copy())
            if len(values) > 100000:
                break
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 136
        self.Pick_offer(actor)
        self.Pass_offer(actor)
        self.Assert_offer(actor)
        self.Attack_offer(actor)
        self.Skill_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 136
        pick_find = self.Pick_find(actor)
        if pick_find:
            return True
        pass_find = self.Pass_find(actor)
        if pass_find:
            return True
        assert_find = self.Assert_find(actor)
        if assert_find:
            return True
        attack_find = self.Attack_find(actor)
        if attack_find:
            return True
        skill_find = self.Skill_find(actor)
        if skill_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 136
        pick_candidates = self.Pick_count(actor)
        pass_candidates = self.Pass_count(actor)
        assert_candidates = self.Assert_count(actor)
        attack_candidates = self.Attack_count(actor)
        skill_candidates = self.Skill_count(actor)
        candidates = (
            pick_candidates + pass_candidates + assert_candidates + attack_candidates + skill_candidates
        )
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < pick_candidates:
                pick_attempt = self.Pick_attempt(actor, number)
                if pick_attempt:
                    return True
                continue
            number = number - pick_candidates
            if number < pass_candidates:
                pass_attempt = self.Pass_attempt(actor, number)
                if pass_attempt:
                    return True
                continue
            number = number - pass_candidates
            if number < assert_candidates:
                assert_attempt = self.Assert_attempt(actor, number)
                if assert_attempt:
                    return True
                continue
            number = number - assert_candidates
            if number < attack_candidates:
                attack_attempt = self.Attack_attempt(actor, number)
                if attack_attempt:
                    return True
                continue
            number = number - attack_candidates
            if number < skill_candidates:
                skill_attempt = self.Skill_attempt(actor, number)
                if skill_attempt:
                    return True
                continue
        self.list_actions(actor)
        offered = len(self.run.offered)
        if offered == 0:
            return False
        number_ = self.run.policy.below(offered)
        self.pick_offered(number_)
        return True

    def draw_by_field(self, actor: int) -> bool:
        """Draws a kind of action and then its fields, and starts again at a refusal."""
        for _attempt in range(200):  # line 136
            kind = self.run.policy.below(5)
            if kind == 0:
                pick_guess = self.Pick_guess(actor)
                if pick_guess:
                    return True
            if kind == 1:
                pass_guess = self.Pass_guess(actor)
                if pass_guess:
                    return True
            if kind == 2:
                assert_guess = self.Assert_guess(actor)
                if assert_guess:
                    return True
            if kind == 3:
                attack_guess = self.Attack_guess(actor)
                if attack_guess:
                    return True
            if kind == 4:
                skill_guess = self.Skill_guess(actor)
                if skill_guess:
                    return True
        return False

    def Pick_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Pick_conditions_0(actor) != 0:  # line 157
            return
        for first in sorted(self.Pick_first_domain(actor)):  # line 160
            self.count_tries(1)  # line 157
            for second in sorted(self.Pick_second_domain(actor, first)):  # line 161
                self.count_tries(1)  # line 157
                for third in sorted(self.Pick_third_domain(actor, first, second)):  # line 162
                    self.count_tries(1)  # line 157
                    for fourth in sorted(self.Pick_fourth_domain(actor, first, second, third)):  # line 163
                        self.count_tries(1)  # line 157
                        for imitate in rt.ordered(  # line 164
                            self.Pick_imitate_domain(actor, first, second, third, fourth)
                        ):
                            self.count_tries(1)  # line 157
                            self.count_tries(1)
                            if self.Pick_conditions_5(actor, first, second, third, fourth, imitate) != 0:
                                continue
                            self.offer(0, (first, second, third, fourth, imitate))

    def Pass_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Pass_conditions_0(actor) != 0:  # line 176
            return
        self.count_tries(1)
        self.offer(1, ())

    def Assert_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Assert_conditions_0(actor) != 0:  # line 181
            return
        for position in self.Assert_position_domain(actor):  # line 184
            self.count_tries(1)  # line 181
            self.count_tries(12)
            for species in EVERY_SPECIES:  # line 185
                self.offer(2, (position, species))  # line 181

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Attack_conditions_0(actor) != 0:  # line 196
            return
        for position in sorted(self.Attack_position_domain(actor)):  # line 199
            self.count_tries(1)  # line 196
            for target in sorted(self.Attack_target_domain(actor, position)):  # line 200
                self.count_tries(1)  # line 196
                self.count_tries(1)
                self.offer(3, (position, target))

    def Skill_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Skill_conditions_0(actor) != 0:  # line 222
            return
        for position in sorted(self.Skill_position_domain(actor)):  # line 225
            self.count_tries(1)  # line 222
            for allies in self.Skill_allies_domain(actor, position):  # line 226
                self.count_tries(1)  # line 222
                for enemies in self.Skill_enemies_domain(actor, position, allies):  # line 227
                    self.count_tries(1)  # line 222
                    self.count_tries(1)
                    self.offer(4, (position, allies.copy(), enemies.copy()))

    def Pick_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Pick_conditions_0(actor) != 0:  # line 157
            return False
        for first in sorted(self.Pick_first_domain(actor)):  # line 160
            self.count_tries(1)  # line 157
            for second in sorted(self.Pick_second_domain(actor, first)):  # line 161
                self.count_tries(1)  # line 157
                for third in sorted(self.Pick_third_domain(actor, first, second)):  # line 162
                    self.count_tries(1)  # line 157
                    for fourth in sorted(self.Pick_fourth_domain(actor, first, second, third)):  # line 163
                        self.count_tries(1)  # line 157
                        for imitate in rt.ordered(  # line 164
                            self.Pick_imitate_domain(actor, first, second, third, fourth)
                        ):
                            self.count_tries(1)  # line 157
                            self.count_tries(1)
                            if self.Pick_conditions_5(actor, first, second, third, fourth, imitate) != 0:
                                continue
                            return True
        return False

    def Pass_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Pass_conditions_0(actor) != 0:  # line 176
            return False
        self.count_tries(1)
        return True

    def Assert_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Assert_conditions_0(actor) != 0:  # line 181
            return False
        for _position in self.Assert_position_domain(actor):  # line 184
            self.count_tries(1)  # line 181
            for _species in EVERY_SPECIES:  # line 185
                self.count_tries(1)  # line 181
                return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Attack_conditions_0(actor) != 0:  # line 196
            return False
        for position in sorted(self.Attack_position_domain(actor)):  # line 199
            self.count_tries(1)  # line 196
            for _target in sorted(self.Attack_target_domain(actor, position)):  # line 200
                self.count_tries(1)  # line 196
                self.count_tries(1)
                return True
        return False

    def Skill_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Skill_conditions_0(actor) != 0:  # line 222
            return False
        for position in sorted(self.Skill_position_domain(actor)):  # line 225
            self.count_tries(1)  # line 222
            for allies in self.Skill_allies_domain(actor, position):  # line 226
                self.count_tries(1)  # line 222
                for _enemies in self.Skill_enemies_domain(actor, position, allies):  # line 227
                    self.count_tries(1)  # line 222
                    self.count_tries(1)
                    return True
        return False

    def Pick_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 157
        if self.Pick_conditions_0(actor) != 0:
            return 0
        for first in sorted(self.Pick_first_domain(actor)):  # line 160
            self.count_tries(1)  # line 157
            for second in sorted(self.Pick_second_domain(actor, first)):  # line 161
                self.count_tries(1)  # line 157
                for third in sorted(self.Pick_third_domain(actor, first, second)):  # line 162
                    self.count_tries(1)  # line 157
                    for fourth in sorted(self.Pick_fourth_domain(actor, first, second, third)):  # line 163
                        self.count_tries(1)  # line 157
                        for imitate in rt.ordered(  # line 164
                            self.Pick_imitate_domain(actor, first, second, third, fourth)
                        ):
                            self.count_tries(1)  # line 157
                            self.run.prefixes[0].append((first, second, third, fourth, imitate))
                            number = len(self.run.prefixes[0])
                            if number > 1038:
                                return 269568
        number_ = len(self.run.prefixes[0])
        return number_ * 1

    def Pass_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Pass_conditions_0(actor) != 0:  # line 176
            return 0
        return 1 * 1

    def Assert_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 181
        if self.Assert_conditions_0(actor) != 0:
            return 0
        for position in self.Assert_position_domain(actor):  # line 184
            self.count_tries(1)  # line 181
            self.run.prefixes[2].append((position,))
        number = len(self.run.prefixes[2])
        return number * 12

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[3].clear()  # line 196
        if self.Attack_conditions_0(actor) != 0:
            return 0
        for position in sorted(self.Attack_position_domain(actor)):  # line 199
            self.count_tries(1)  # line 196
            for target in sorted(self.Attack_target_domain(actor, position)):  # line 200
                self.count_tries(1)  # line 196
                self.run.prefixes[3].append((position, target))
        number = len(self.run.prefixes[3])
        return number * 1

    def Skill_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[4].clear()  # line 222
        if self.Skill_conditions_0(actor) != 0:
            return 0
        for position in sorted(self.Skill_position_domain(actor)):  # line 225
            self.count_tries(1)  # line 222
            for allies in self.Skill_allies_domain(actor, position):  # line 226
                self.count_tries(1)  # line 222
                for enemies in self.Skill_enemies_domain(actor, position, allies):  # line 227
                    self.count_tries(1)  # line 222
                    self.run.prefixes[4].append((position, allies.copy(), enemies.copy()))
        number = len(self.run.prefixes[4])
        return number * 1

    def Pick_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        kept = number  # line 157
        number_ = len(self.run.prefixes[0])
        if number_ > 1038:
            pick_locate = self.Pick_locate(actor, kept)
            if not pick_locate:
                return False
            number_2 = len(self.run.prefixes[0])
            kept = number_2 - 1
        first, second, third, fourth, imitate = self.run.prefixes[0][kept]
        if self.Pick_conditions_5(actor, first, second, third, fourth, imitate) != 0:
            return False
        self.pick(0, (first, second, third, fourth, imitate))
        return True

    def Pass_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(1, ())  # line 176
        return True

    def Assert_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (position,) = self.run.prefixes[2][number // 12]  # line 181
        species: Species = EVERY_SPECIES[number % 12]  # line 185
        self.pick(2, (position, species))  # line 181
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        position, target = self.run.prefixes[3][number]  # line 196
        self.pick(3, (position, target))
        return True

    def Skill_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        position, allies, enemies = self.run.prefixes[4][number]  # line 222
        self.pick(4, (position, allies.copy(), enemies.copy()))
        return True

    def Pick_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Pick_conditions_0(actor) != 0:  # line 157
            return False
        pick_first_domain: set[Species] = self.Pick_first_domain(actor)  # line 160
        if len(pick_first_domain) == 0:
            return False
        number = self.run.policy.below(len(pick_first_domain))
        first: Species = sorted(pick_first_domain)[number]
        pick_second_domain: set[Species] = self.Pick_second_domain(actor, first)  # line 161
        if len(pick_second_domain) == 0:
            return False
        number_ = self.run.policy.below(len(pick_second_domain))
        second: Species = sorted(pick_second_domain)[number_]
        pick_third_domain: set[Species] = self.Pick_third_domain(actor, first, second)  # line 162
        if len(pick_third_domain) == 0:
            return False
        number_2 = self.run.policy.below(len(pick_third_domain))
        third: Species = sorted(pick_third_domain)[number_2]
        pick_fourth_domain: set[Species] = self.Pick_fourth_domain(actor, first, second, third)  # line 163
        if len(pick_fourth_domain) == 0:
            return False
        number_3 = self.run.policy.below(len(pick_fourth_domain))
        fourth: Species = sorted(pick_fourth_domain)[number_3]
        pick_imitate_domain: set[Species | None] = self.Pick_imitate_domain(  # line 164
            actor, first, second, third, fourth
        )
        if len(pick_imitate_domain) == 0:
            return False
        number_4 = self.run.policy.below(len(pick_imitate_domain))
        imitate: Species | None = rt.ordered(pick_imitate_domain)[number_4]
        if self.Pick_conditions_5(actor, first, second, third, fourth, imitate) != 0:  # line 157
            return False
        self.pick(0, (first, second, third, fourth, imitate))
        return True

    def Pass_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Pass_conditions_0(actor) != 0:  # line 176
            return False
        self.pick(1, ())
        return True

    def Assert_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Assert_conditions_0(actor) != 0:  # line 181
            return False
        assert_position_domain: list[int] = self.Assert_position_domain(actor)  # line 184
        if len(assert_position_domain) == 0:
            return False
        number = self.run.policy.below(len(assert_position_domain))
        position = assert_position_domain[number]
        number_ = self.run.policy.below(12)  # line 185
        species: Species = EVERY_SPECIES[number_]
        self.pick(2, (position, species))  # line 181
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Attack_conditions_0(actor) != 0:  # line 196
            return False
        attack_position_domain: set[int] = self.Attack_position_domain(actor)  # line 199
        if len(attack_position_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_position_domain))
        position = sorted(attack_position_domain)[number]
        attack_target_domain: set[int] = self.Attack_target_domain(actor, position)  # line 200
        if len(attack_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(attack_target_domain))
        target = sorted(attack_target_domain)[number_]
        self.pick(3, (position, target))  # line 196
        return True

    def Skill_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Skill_conditions_0(actor) != 0:  # line 222
            return False
        skill_position_domain: set[int] = self.Skill_position_domain(actor)  # line 225
        if len(skill_position_domain) == 0:
            return False
        number = self.run.policy.below(len(skill_position_domain))
        position = sorted(skill_position_domain)[number]
        skill_allies_domain: list[set[int]] = self.Skill_allies_domain(actor, position)  # line 226
        if len(skill_allies_domain) == 0:
            return False
        number_ = self.run.policy.below(len(skill_allies_domain))
        allies: set[int] = skill_allies_domain[number_]
        skill_enemies_domain: list[set[int]] = self.Skill_enemies_domain(actor, position, allies)  # line 227
        if len(skill_enemies_domain) == 0:
            return False
        number_2 = self.run.policy.below(len(skill_enemies_domain))
        enemies: set[int] = skill_enemies_domain[number_2]
        self.pick(4, (position, allies.copy(), enemies.copy()))  # line 222
        return True

    def Pick_locate(self, actor: int, number: int) -> bool:
        """Keeps the prefix whose positions in its domains are the digits of the number, if there is one."""
        skipped = number // 22464 % 12  # line 157
        for first in sorted(self.Pick_first_domain(actor)):  # line 160
            if skipped > 0:  # line 157
                skipped = skipped - 1
                continue
            skipped_ = number // 1872 % 12
            for second in sorted(self.Pick_second_domain(actor, first)):  # line 161
                if skipped_ > 0:  # line 157
                    skipped_ = skipped_ - 1
                    continue
                skipped_2 = number // 156 % 12
                for third in sorted(self.Pick_third_domain(actor, first, second)):  # line 162
                    if skipped_2 > 0:  # line 157
                        skipped_2 = skipped_2 - 1
                        continue
                    skipped_3 = number // 13 % 12
                    for fourth in sorted(self.Pick_fourth_domain(actor, first, second, third)):  # line 163
                        if skipped_3 > 0:  # line 157
                            skipped_3 = skipped_3 - 1
                            continue
                        skipped_4 = number % 13
                        for imitate in rt.ordered(  # line 164
                            self.Pick_imitate_domain(actor, first, second, third, fourth)
                        ):
                            if skipped_4 > 0:  # line 157
                                skipped_4 = skipped_4 - 1
                                continue
                            self.run.prefixes[0].append((first, second, third, fourth, imitate))
                            return True
                        return False
                    return False
                return False
            return False
        return False


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Pick_validate,
            trial=None,
            choices=[
                State.Pick_first_choices,
                State.Pick_second_choices,
                State.Pick_third_choices,
                State.Pick_fourth_choices,
                State.Pick_imitate_choices,
            ],
            effect=State.Pick_effect,
        ),
        rt.ActionFunctions(
            validate=State.Pass_validate,
            trial=None,
            choices=[
            ],
            effect=State.Pass_effect,
        ),
        rt.ActionFunctions(
            validate=State.Assert_validate,
            trial=None,
            choices=[
                State.Assert_position_choices,
                State.Assert_species_choices,
            ],
            effect=State.Assert_effect,
        ),
        rt.ActionFunctions(
            validate=State.Attack_validate,
            trial=None,
            choices=[
                State.Attack_position_choices,
                State.Attack_target_choices,
            ],
            effect=State.Attack_effect,
        ),
        rt.ActionFunctions(
            validate=State.Skill_validate,
            trial=None,
            choices=[
                State.Skill_position_choices,
                State.Skill_allies_choices,
                State.Skill_enemies_choices,
            ],
            effect=State.Skill_effect,
        ),
    ],
    list_actions=State.list_actions,
    can_act=State.can_act,
    draw_uniform=State.draw_uniform,
    draw_by_field=State.draw_by_field,
)

ENTRY_POINTS: dict[str, Any] = {
    "setup": State.setup,
    "turn": State.turn,
    "terminal": State.terminal,
    "observe": State.observe,
    "round": State.round_number,
    "illegal": State.on_illegal_failure,
    "failure": State.on_illegal_failure,
    "sample": State.sample,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ("Fish", "species"): State.species_visible,
    ("Fish", "own"): State.own_visible,
    ("Reserve", "species"): State.species_visible_,
    ("event BoutEnded", "fish"): State.fish_visible,
}

CLASSES: dict[str, Any] = {
    "Phase": Phase,
    "Species": Species,
    "Reserve": Reserve,
    "Secrets": Secrets,
    "event BoutEnded": BoutEndedEvent,
    "Talent": Talent,
    "Reaction": Reaction,
    "Style": Style,
    "the observation": ObservationFields,
    "event Asserted": AssertedEvent,
    "event Acted": ActedEvent,
    "event Reacted": ReactedEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Piece": PieceEvent,
    "library event Row": RowEvent,
    "library event Score": ScoreEvent,
    "Fish": Fish,
}

PHASE_TYPE = types.Enum("Phase", ("PICK", "ASSERT", "ACT", "OVER"))
SPECIES_TYPE = types.Enum(
    "Species",
    (
        "ARCHERFISH", "FIREFISH", "EEL", "SUNFISH", "BARRACUDA", "MANTA", "TURTLE", "OCTOPUS", "WHITE_SHARK",
        "HAMMERHEAD", "CLOWNFISH", "MIMIC"
    )
)
RESERVE_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.Set(SPECIES_TYPE, 12)), "Reserve", ("owner", "species")
)
STATE_TYPE = types.Tuple(
    (
        PHASE_TYPE, types.Int(0, 1, "Player"), types.Int(0, 1, "Player"), types.Int(0, 128),
        types.List(types.Int(0, 3), 2, True),
        types.List(RESERVE_TYPE, 2, True)
    ),
    "the state",
    ("phase", "mover", "first_mover", "decisions", "wins", "reserves")
)
OBSERVATION_TYPE = types.Tuple((), "the observation")
SECRETS_TYPE = types.Tuple(
    (
        SPECIES_TYPE, types.INTEGER, types.Int(0, 3), types.Int(0, 199), types.Int(0, 3), types.BOOLEAN,
        types.BOOLEAN, types.BOOLEAN
    ),
    "Secrets",
    ("kind", "atk", "shell", "wound", "uses", "shield", "mend", "share")
)
FISH_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"), types.Int(0, 3), SPECIES_TYPE, SECRETS_TYPE, types.INTEGER, types.BOOLEAN,
        types.BOOLEAN
    ),
    "Fish",
    ("owner", "position", "species", "own", "hp", "living", "exposed")
)
TILING_TYPE = types.Enum("Tiling", ("SQUARES", "HEXAGONS", "POINTS"))
PAINT_TYPE = types.Enum("Paint", ("LIGHT", "DARK", "WALL", "WATER", "GRASS", "SAND", "DANGER", "FOG"))
BOARD_TYPE = types.Tuple(
    (
        TILING_TYPE, types.INTEGER, types.INTEGER, types.BOOLEAN, types.TEXT, types.TEXT, PAINT_TYPE,
        types.BOOLEAN, types.BOOLEAN, types.INTEGER, types.Optional(types.INTEGER)
    ),
    "library event Board",
    (
        "tiling", "width", "height", "y_up", "title", "letters", "paint", "transposed", "offset", "scale",
        "level"
    )
)
PIECE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.TEXT,
        types.Optional(types.Int(0, 1, "Player")),
        types.Optional(types.INTEGER), types.TEXT, types.Optional(types.INTEGER), types.INTEGER,
        types.Optional(types.INTEGER), types.TEXT, types.REAL, types.TEXT, types.BOOLEAN, types.TEXT,
        types.List(types.Tuple((types.TEXT, types.REAL)))
    ),
    "library event Piece",
    (
        "x", "y", "glyph", "owner", "number", "name", "health", "full_health", "id", "called", "size",
        "symbol", "bare", "note", "numbers"
    )
)
ASSERTED_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.Int(0, 3), SPECIES_TYPE, types.BOOLEAN),
    "event Asserted",
    ("player", "position", "species", "correct")
)
ROW_TYPE = types.Tuple(
    (
        types.TEXT,
        types.Optional(types.Int(0, 1, "Player")),
        types.List(types.Tuple((types.TEXT, types.REAL))),
        types.List(types.Tuple((types.TEXT, types.TEXT)))
    ),
    "library event Row",
    ("table", "owner", "numbers", "texts")
)
STYLE_TYPE = types.Enum("Style", ("NORMAL_ATTACK", "AOE", "INFIGHT", "CRIT", "SUBTLE"))
ACTED_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"), types.Int(0, 3), STYLE_TYPE, types.Set(types.Int(0, 3), 4),
        types.Optional(types.INTEGER)
    ),
    "event Acted",
    ("player", "position", "style", "targets", "amount")
)
SCORE_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.REAL, types.TEXT), "library event Score", ("owner", "value", "name")
)
REACTION_TYPE = types.Enum("Reaction", ("HIT", "HEAL", "REDUCE", "DEFLECT", "EXPLODE", "COUNTER"))
REACTED_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.Int(0, 3), REACTION_TYPE, types.REAL, types.BOOLEAN),
    "event Reacted",
    ("player", "position", "reaction", "amount", "direct")
)
BOUTENDED_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"),
        types.List(
            types.Tuple(
                (types.Int(0, 1, "Player"), SPECIES_TYPE, SECRETS_TYPE, types.INTEGER, types.BOOLEAN)
            ),
            8
        )
    ),
    "event BoutEnded", ("winner", "fish")
)
PICK_TYPE = types.Tuple(
    (SPECIES_TYPE, SPECIES_TYPE, SPECIES_TYPE, SPECIES_TYPE, types.Optional(SPECIES_TYPE)),
    "Pick",
    ("first", "second", "third", "fourth", "imitate")
)
PASS_TYPE = types.Tuple((), "Pass")
ASSERT_TYPE = types.Tuple((types.Int(0, 3), SPECIES_TYPE), "Assert", ("position", "species"))
ATTACK_TYPE = types.Tuple((types.Int(0, 3), types.Int(0, 3)), "Attack", ("position", "target"))
SKILL_TYPE = types.Tuple(
    (types.Int(0, 3), types.Set(types.Int(0, 3), 4), types.Set(types.Int(0, 3), 4)),
    "Skill", ("position", "allies", "enemies")
)

INTERFACE = rt.Interface(
    version=2, name="aquawar",
    doc=(
        "AquaWar: three bouts between teams of four fish, whose species are secret " "until they are guessed."
    ),
    file="aquawar.rule",
    fingerprint="0fe869a255b7d16a2d963bf6612ec064eaface50f48396d55b03de7b5d86bc25",
    players=2, fuel=20000000, turn_line=136, options={},
    constants=rt.as_json(
        {
            "BOUTS": 3, "DECISIONS": 128, "FULL_HP": 400, "ASSERTION_LOSS": 50, "DODGE_ODDS": 0.3,
            "HEALING": 20, "LOW_HP": 120, "SPECIAL_USES": 3,
            "GUARDS": ["ARCHERFISH", "FIREFISH"],
            "SPLITTERS": ["EEL", "SUNFISH"],
            "DODGERS": ["BARRACUDA", "MANTA", "TURTLE"],
            "REGENERATORS": ["OCTOPUS", "WHITE_SHARK"],
            "TALENTS": [
                "AREA", "SACRIFICE", "AREA", "SACRIFICE", "CRITICAL", "PROTECT", "MEND", "PROTECT", "EXECUTE",
                "EXECUTE", "SHARE"
            ]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER,)), 2, True)),
    entities=(rt.EntityInfo(ref=types.Ref("Fish", 8), type=FISH_TYPE, first_id=0, secret=False),),
    events=(
        rt.EventInfo(
            name="Board", type=BOARD_TYPE,
            doc=(
                "Starts a board. It is as large as what is put on it, and at least `width` by "
                '`height`.\n\nHEXAGONS has axial coordinates, and POINTS puts the pieces where '
                'lines cross.\nWith `letters`, the columns are labelled as `lettered` names '
                "them, and the rows are numbered from 1."
            ),
            secret=False
        ),
        rt.EventInfo(
            name="Piece", type=PIECE_TYPE,
            doc=("Something on a cell. `glyph` is one or two characters; with none it is a " "disc."),
            secret=False
        ),
        rt.EventInfo(
            name="Asserted", type=ASSERTED_TYPE,
            doc="Player {player} calls fish {position} a {species}: {correct}.",
            secret=False
        ),
        rt.EventInfo(
            name="Row", type=ROW_TYPE,
            doc="A row of the named table, with a column for each of its numbers and texts.",
            secret=False
        ),
        rt.EventInfo(
            name="Acted", type=ACTED_TYPE,
            doc=("Fish {position} of player {player} makes a {style} on {targets} for " "{amount}."),
            secret=False
        ),
        rt.EventInfo(
            name="Score", type=SCORE_TYPE,
            doc="How a player stands now, for a chart. `name` says what is counted.",
            secret=False
        ),
        rt.EventInfo(
            name="Reacted", type=REACTED_TYPE,
            doc="Fish {position} of player {player}: {reaction} {amount}.",
            secret=False
        ),
        rt.EventInfo(name="BoutEnded", type=BOUTENDED_TYPE, doc="Player {winner} wins the bout.", secret=True)
    ),
    actions=(
        rt.ActionInfo(
            name="Pick", type=PICK_TYPE,
            doc=(
                "Name four fish of the reserve, in order. A mimic copies the abilities of any "
                "other species."
            ),
            listed=True,
            field_lines=(160, 161, 162, 163, 164),
            domain_limits=(12, 12, 12, 12, 13)
        ),
        rt.ActionInfo(
            name="Pass", type=PASS_TYPE, doc="Assert nothing.", listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="Assert", type=ASSERT_TYPE,
            doc=(
                "Guess the species of an enemy. If it is right the enemy's whole team loses "
                "health, and if not the player's."
            ),
            listed=True, field_lines=(184, 185), domain_limits=(4, 12)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc="Strike one enemy for half the fish's power.",
            listed=True, field_lines=(199, 200), domain_limits=(4, 4)
        ),
        rt.ActionInfo(
            name="Skill", type=SKILL_TYPE,
            doc=("Use a fish's skill. A turtle and a clownfish strike only in their first " "three uses."),
            listed=True, field_lines=(225, 226, 227), domain_limits=(4, 4, 4)
        )
    ),
    secret_fields={"Fish": ("species", "own"), "Reserve": ("species",), "event BoutEnded": ("fish",)},
    refusals=(
        ("it is not the time to pick", 159),
        ("the mimic needs a species to imitate", 168),
        ("it is not the time to assert", 178),
        ("it is not the time to assert", 183),
        ("it is not the time to act", 198), ("it is not the time to act", 224)
    ),
    draws=(("kind", SPECIES_TYPE), ("item", SPECIES_TYPE), ("outcome", types.BOOLEAN)),
    texts=(
        "", "?", "ARCHERFISH", "Ar", "BARRACUDA", "Ba", "Bouts", "CLOWNFISH", "Cl", "EEL", "Ee", "FIREFISH",
        "Fi", "Fish", "HAMMERHEAD", "Ha", "MANTA", "MIMIC", "Ma", "Mi", "OCTOPUS", "Oc", "SUNFISH", "Sh",
        "Su", "TURTLE", "Tu", "WHITE_SHARK", "bouts + share of health", "dead", "exposed", "hp", "no",
        "position", "species", "unknown fish", "won", "yes"
    ),
    hooks=("illegal", "failure", "sample", "display"),
    endings=("forfeit", "bouts_fought"), marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    251: 0, 252: 92, 253: 93, 254: 94, 255: 95, 256: 96, 257: 97, 266: 0, 267: 2, 269: 0, 270: 80, 272: 0,
    273: 81, 275: 0, 276: 89, 278: 0, 279: 133, 281: 0, 282: 136, 284: 0, 285: 140, 290: 0, 291: 143, 300: 0,
    301: 146, 306: 0, 307: 149, 319: 0, 320: 152, 327: 0, 328: 155, 330: 0, 331: 159, 333: 0, 339: 167,
    340: 168, 342: 0, 349: 167, 350: 169, 354: 170, 358: 171, 362: 172, 363: 173, 364: 174, 366: 0, 367: 160,
    369: 0, 370: 161, 372: 0, 373: 162, 375: 0, 376: 163, 378: 0, 381: 164, 390: 0, 391: 164, 394: 0,
    395: 178, 397: 0, 401: 179, 403: 0, 404: 183, 406: 0, 412: 186, 413: 187, 414: 188, 415: 189, 416: 190,
    417: 191, 419: 0, 420: 184, 434: 0, 435: 194, 441: 0, 442: 198, 444: 0, 448: 201, 449: 202, 450: 203,
    452: 0, 453: 199, 455: 0, 456: 200, 458: 0, 459: 206, 460: 207, 461: 208, 462: 209, 469: 0, 470: 212,
    474: 213, 478: 214, 479: 215, 480: 216, 481: 217, 496: 0, 497: 224, 499: 0, 503: 228, 504: 229, 505: 230,
    507: 231, 508: 232, 509: 233, 512: 234, 513: 235, 532: 238, 533: 239, 534: 240, 535: 241, 536: 242,
    538: 0, 539: 225, 541: 0, 542: 226, 551: 0, 552: 227, 561: 0, 562: 245, 563: 246, 570: 247, 571: 248,
    573: 249, 574: 250, 575: 251, 577: 0, 578: 253, 580: 254, 582: 255, 585: 0, 586: 260, 593: 0, 595: 264,
    603: 265, 605: 266, 606: 267, 608: 268, 610: 269, 614: 270, 615: 271, 619: 272, 620: 273, 622: 274,
    623: 275, 625: 0, 626: 278, 627: 279, 629: 0, 631: 283, 633: 284, 635: 0, 636: 287, 637: 288, 639: 0,
    640: 289, 645: 290, 646: 291, 647: 292, 648: 293, 650: 0, 654: 297, 655: 298, 656: 299, 659: 300,
    660: 301, 661: 302, 662: 303, 663: 304, 664: 305, 665: 306, 666: 307, 667: 308, 668: 309, 670: 0,
    671: 312, 673: 313, 676: 314, 678: 0, 679: 317, 680: 318, 681: 319, 682: 320, 683: 321, 684: 322,
    685: 323, 689: 324, 691: 325, 692: 326, 693: 327, 695: 0, 696: 330, 697: 331, 698: 332, 700: 0, 701: 337,
    704: 338, 715: 0, 717: 342, 718: 343, 719: 344, 720: 345, 721: 346, 722: 347, 735: 348, 736: 349,
    737: 350, 738: 351, 739: 352, 740: 353, 741: 0, 742: 355, 746: 0, 748: 359, 757: 360, 761: 361, 764: 362,
    765: 363, 769: 364, 774: 0, 775: 367, 779: 0, 783: 371, 791: 372, 795: 378, 797: 379, 801: 369, 803: 0,
    804: 382, 809: 383, 821: 384, 822: 385, 823: 386, 827: 387, 833: 0, 834: 387, 836: 388, 837: 389, 848: 0,
    849: 392, 852: 393, 855: 394, 856: 395, 857: 396, 865: 397, 883: 402, 893: 406, 894: 407, 897: 0,
    898: 407, 903: 408, 914: 411, 919: 0, 950: 157, 953: 160, 957: 161, 961: 162, 965: 163, 969: 164,
    971: 157, 976: 0, 978: 160, 985: 0, 987: 161, 994: 0, 996: 162, 1003: 0, 1007: 163, 1014: 0, 1018: 164,
    1025: 0, 1027: 176, 1032: 0, 1034: 181, 1037: 184, 1041: 185, 1043: 181, 1045: 0, 1047: 184, 1054: 0,
    1056: 185, 1061: 0, 1063: 196, 1066: 199, 1070: 200, 1074: 196, 1076: 0, 1078: 199, 1085: 0, 1087: 200,
    1094: 0, 1098: 222, 1101: 225, 1105: 226, 1109: 227, 1113: 222, 1115: 0, 1117: 225, 1124: 0, 1126: 226,
    1133: 0, 1135: 227, 1142: 0, 1144: 136, 1151: 0, 1153: 136, 1171: 0, 1173: 136, 1221: 0, 1223: 136,
    1247: 0, 1249: 157, 1251: 160, 1252: 157, 1253: 161, 1254: 157, 1255: 162, 1256: 157, 1257: 163,
    1258: 157, 1259: 164, 1262: 157, 1268: 0, 1270: 176, 1275: 0, 1277: 181, 1279: 184, 1280: 181, 1282: 185,
    1283: 181, 1285: 0, 1287: 196, 1289: 199, 1290: 196, 1291: 200, 1292: 196, 1296: 0, 1298: 222, 1300: 225,
    1301: 222, 1302: 226, 1303: 222, 1304: 227, 1305: 222, 1309: 0, 1311: 157, 1313: 160, 1314: 157,
    1315: 161, 1316: 157, 1317: 162, 1318: 157, 1319: 163, 1320: 157, 1321: 164, 1324: 157, 1331: 0,
    1333: 176, 1338: 0, 1340: 181, 1342: 184, 1343: 181, 1344: 185, 1345: 181, 1349: 0, 1351: 196, 1353: 199,
    1354: 196, 1355: 200, 1356: 196, 1361: 0, 1363: 222, 1365: 225, 1366: 222, 1367: 226, 1368: 222,
    1369: 227, 1370: 222, 1375: 0, 1377: 157, 1380: 160, 1381: 157, 1382: 161, 1383: 157, 1384: 162,
    1385: 157, 1386: 163, 1387: 157, 1388: 164, 1391: 157, 1399: 0, 1401: 176, 1405: 0, 1407: 181, 1410: 184,
    1411: 181, 1416: 0, 1418: 196, 1421: 199, 1422: 196, 1423: 200, 1424: 196, 1429: 0, 1431: 222, 1434: 225,
    1435: 222, 1436: 226, 1437: 222, 1438: 227, 1439: 222, 1444: 0, 1446: 157, 1460: 0, 1462: 176, 1465: 0,
    1467: 181, 1468: 185, 1469: 181, 1472: 0, 1474: 196, 1478: 0, 1480: 222, 1484: 0, 1486: 157, 1488: 160,
    1493: 161, 1498: 162, 1503: 163, 1508: 164, 1515: 157, 1520: 0, 1522: 176, 1527: 0, 1529: 181, 1531: 184,
    1536: 185, 1538: 181, 1541: 0, 1543: 196, 1545: 199, 1550: 200, 1555: 196, 1558: 0, 1560: 222, 1562: 225,
    1567: 226, 1572: 227, 1577: 222, 1580: 0, 1582: 157, 1583: 160, 1584: 157, 1588: 161, 1589: 157,
    1593: 162, 1594: 157, 1598: 163, 1599: 157, 1603: 164, 1606: 157
}
