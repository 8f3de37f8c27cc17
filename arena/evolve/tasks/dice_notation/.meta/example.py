def dice_range(text: str) -> tuple[int, int]:
    count, rest = text.split("d")
    sides, sign, extra = rest.replace("-", "+-").partition("+")
    dice, bonus = int(count or 1), int(extra) if sign else 0
    return dice + bonus, dice * int(sides) + bonus
