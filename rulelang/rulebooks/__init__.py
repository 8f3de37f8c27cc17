"""A game's rules as prose.

The name is plural because importing a package called `rulebook` would hide the function `rulelang.rulebook`.
"""
