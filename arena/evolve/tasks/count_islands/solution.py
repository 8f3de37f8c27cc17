def islands(rows: list[str]) -> int:
    raise NotImplementedError
