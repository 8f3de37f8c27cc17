def dice_range(text: str) -> tuple[int, int]:
    raise NotImplementedError
