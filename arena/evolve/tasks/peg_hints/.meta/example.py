def hints(secret: str, guess: str) -> tuple[int, int]:
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    return exact, sum(min(secret.count(one), guess.count(one)) for one in set(guess)) - exact
