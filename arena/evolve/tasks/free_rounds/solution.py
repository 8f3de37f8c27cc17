def free_rounds(busy: list[tuple[int, int]], last: int) -> int:
    raise NotImplementedError
