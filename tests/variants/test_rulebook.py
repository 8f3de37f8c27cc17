"""The rulebook describes a library of the author's own as it does the spec."""

import rulelang
from tests.variants.files import BASE, write

LIBRARY = '''
option TAX = 2
"""What each move costs."""
constant MOST = 7

enum Coin:
  """What a tax is paid in."""
  value GOLD

event Taxed, visible when viewer == 0:
  field coin: Coin

hidden event Audited:
  field amount: Integer

rule pay(amount: Integer):
  """Nobody pays more than they can."""
  require amount + TAX < MOST, "too dear"

rule report(amount: Integer):
  emit Taxed(GOLD)
  emit Audited(amount)

rule spare():
  """Nothing calls this."""
  pass
'''


def test_it_has_the_options_rules_and_conditions_of_ones_own_library(tmp_path):
    main = BASE.replace("update total += worth(amount)", "apply pay(amount)\n  apply report(amount)")
    main += 'use "lib.rule"\n'
    book = rulelang.rulebook(write(tmp_path, {"main.rule": main, "lib.rule": LIBRARY}), {"TAX": 1})
    prose = book.partition("## The code")[0]
    assert "| `TAX` | `1` | An option. What each move costs. |" in prose
    assert "- `pay`: Nobody pays more than they can." in prose
    # The spec has a `MOST` of its own, whose value must not stand for the library's.
    assert "It needs `amount + 1 < MOST` (in `pay(amount=amount)`). The refusal says: too dear." in prose
    assert "It is seen when `viewer == 0`" in prose and "What a tax is paid in." in prose
    assert "Audited" not in prose and "Nothing calls this" not in book
