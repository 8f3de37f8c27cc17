def clock(seconds: int) -> str:
    raise NotImplementedError
