def hints(secret: str, guess: str) -> tuple[int, int]:
    raise NotImplementedError
