def free_rounds(busy: list[tuple[int, int]], last: int) -> int:
    free, done = 0, 0
    for start, end in [*sorted(busy), (last + 1, last + 1)]:
        free += max(min(start, last + 1) - done - 1, 0)
        done = max(done, end)
    return free
