def knight_steps(size: int, x: int, y: int) -> int:
    steps, queue = {(0, 0): 0}, [(0, 0)]
    jumps = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
    for here in queue:
        for cell in ((here[0] + a, here[1] + b) for a, b in jumps):
            if min(cell) >= 0 and max(cell) < size and cell not in steps:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps.get((x, y), -1)
