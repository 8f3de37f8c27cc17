"""AntWar bots: a fortress, a breeder of ants, towers that follow the ants, and look-ahead."""

from itertools import count
from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, at, best_plan, offset_distance

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
TOWERS = 3  # tune: 1 to 4
LINE = 2  # tune: 1 to 3
TOP = 3  # tune: 1 to 3
PACE = 4  # tune: 3 to 9

END = {"action": "EndTurn"}
turns = count()


class Scene:
    def __init__(self, decision: Decision) -> None:
        view, seat, constants = decision.view, decision.player, decision.game.constants
        self.side, self.base = view["sides"][seat], at(constants["BASES"][seat])
        self.towers = [tower for tower in view["Tower"] if tower["owner"] == seat]
        self.ants = [at(ant["cell"]) for ant in view["Ant"] if ant["owner"] != seat]
        self.sites = sorted(set(map(at, constants["SITES"][seat])) - {at(one["cell"]) for one in self.towers})

    def traffic(self, site: Point) -> float:
        return sum(1 / (1 + offset_distance(site, ant)) ** 2 for ant in self.ants)

    def upgrades(self) -> list[dict[str, Any]]:
        towers = sorted(
            (tower for tower in self.towers if tower["tier"] < 2), key=lambda tower: tower["tier"]
        )
        return [
            {"action": "Upgrade", "tower": one["id"], "type": 10 * LINE + TOP if one["tier"] else LINE}
            for one in towers
        ]

    def builds(self, sites: list[Point]) -> list[dict[str, Any]]:
        return [{"action": "Build", "cell": site} for site in sites if len(self.towers) < TOWERS]

    def busiest(self) -> list[Point]:
        return sorted(self.sites, key=self.traffic, reverse=True)


def fortress(scene: Scene) -> list[dict[str, Any]]:
    nearest = min(scene.sites, key=lambda site: offset_distance(site, scene.base))
    return (scene.builds([nearest]) + scene.upgrades() + [{"action": "UpgradeAnts"}])[:1]


def breeder(scene: Scene) -> list[dict[str, Any]]:
    """One tower pays for tougher and more ants."""
    if not scene.towers:
        return scene.builds(scene.busiest()[:1])
    if scene.side["ant_level"] < 1 or scene.side["speed_level"] < 1:
        return [{"action": "UpgradeSpeed" if scene.side["ant_level"] else "UpgradeAnts"}]
    return fortress(scene)


def follower(scene: Scene) -> list[dict[str, Any]]:
    """It sells a plain tower that the ants have left."""
    best = scene.busiest()[0]
    idle = [
        one
        for one in scene.towers
        if not one["tier"] and 5 * scene.traffic(at(one["cell"])) < scene.traffic(best)
    ]
    return [
        *scene.builds([best]),
        *scene.upgrades()[:1],
        *({"action": "Downgrade", "tower": one["id"]} for one in idle),
    ]


def searcher(decision: Decision, scene: Scene) -> list[dict[str, Any]]:
    """It plays each of the likely sites on for 24 rounds."""
    builds, seat = scene.builds(scene.busiest()[:5]), decision.player
    if not builds or scene.side["coins"] < scene.side["build_price"]:
        return [] if builds else fortress(scene)

    def follow(build: dict[str, Any], turn: int) -> Any:
        return lambda view: [END] if turn else [build, END]

    return [best_plan(decision, builds, follow, lambda view: view["sides"][seat]["kills"], 24, 1, END)]


def act(decision: Decision) -> list[Answer]:
    if next(turns) % PACE != PACE - 1:
        return [END]
    if decision.random.random() < NOISE:
        action = decision.random_action()
        return [action] if action.name == "EndTurn" else [action, END]
    scene = Scene(decision)
    wishes = searcher(decision, scene) if STRATEGY == 3 else (fortress, breeder, follower)[STRATEGY](scene)
    return [*[wish for wish in wishes if decision.game.action(wish) in decision.legal][:1], END]
