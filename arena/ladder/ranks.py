"""A rank in words."""


def spelt_rank(rank: int, ladder_size: int | None = None) -> str:
    """A challenger is not on the ladder, so it can rank one place below the last."""
    if not ladder_size:
        return str(rank)
    return f"{rank} of {ladder_size}" if rank <= ladder_size else f"{rank}, below all {ladder_size}"
