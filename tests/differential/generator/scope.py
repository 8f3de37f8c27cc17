"""What generated code can name and do at one point of a spec."""

from dataclasses import dataclass, replace
from enum import IntEnum

from tests.differential.generator.types import Type


class Access(IntEnum):
    """Each level allows all that those before it do."""

    CONSTANTS = 0
    READ = 1
    WRITE = 2
    CHANCE = 3


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    writable: bool = False
    in_state: bool = False


@dataclass(frozen=True)
class Rule:
    name: str
    parameters: tuple
    result: Type | None
    access: Access
    depth_argument: str = ""
    """For a recursive rule, the first argument, which bounds the recursion."""


@dataclass(frozen=True)
class Scope:
    access: Access
    variables: tuple = ()
    rules: tuple = ()
    focus: Variable | None = None
    """A variable that is preferred, so that one statement often both reads and changes it."""
    loops: int = 0
    may_return: bool = False
    result: Type | None = None

    def including(self, *variables):
        return replace(self, variables=self.variables + variables)

    def read_only(self):
        variables = tuple(replace(variable, writable=False) for variable in self.variables)
        return replace(self, access=min(self.access, Access.READ), variables=variables, focus=None)

    def can_change(self, variable):
        return variable.writable and (not variable.in_state or self.access >= Access.WRITE)

    def callable(self):
        return [rule for rule in self.rules if rule.access <= self.access]
