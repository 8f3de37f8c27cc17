"""Validates the views, actions and events of whole random games against each spec's JSON Schema.

From the repository's root: python -m benchmarks.schemas [SPEC...] [--games N] [--view-step N]
"""

import argparse
import sys
from collections import Counter

from jsonschema import Draft202012Validator

import rulelang
from tests.specs import SPECS
from tests.standalone.schemas import distinct, messages, schema_of, validators


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SPEC")
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--view-step", type=int, default=1, help="the decisions from one view to the next")
    arguments = parser.parse_args()
    invalid = 0
    for name in arguments.names or SPECS:
        spec = SPECS.get(name, name)
        game, schema, counts = rulelang.load(spec), schema_of(spec), Counter[str]()
        Draft202012Validator.check_schema(schema)
        checks = validators(schema)
        for seed in range(arguments.games):
            for kind, value in distinct(messages(game, seed, arguments.view_step)):
                counts[kind] += 1
                if error := next(checks[kind].iter_errors(value), None):
                    invalid += 1
                    print(f"{name}, seed {seed}: {kind} {error.json_path}: {error.message[:200]}")
        print(
            f"{name}: {counts['View']} views, {counts['Action']} actions, {counts['Event']} events",
            flush=True,
        )
    return bool(invalid)


if __name__ == "__main__":
    sys.exit(main())
