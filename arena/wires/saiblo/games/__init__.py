"""Each module has the name of a shipped game, and a class `Adapter` that speaks that game's protocol."""
