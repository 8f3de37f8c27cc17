def unpack(text: str) -> str:
    stack, moves, count = [], "", ""
    for mark in text:
        if mark.isdigit():
            count += mark
        elif mark == "(":
            stack.append((moves, int(count or 1)))
            moves = count = ""
        elif mark == ")":
            before, times = stack.pop()
            moves = before + times * moves
        else:
            moves, count = moves + mark * int(count or 1), ""
    return moves
