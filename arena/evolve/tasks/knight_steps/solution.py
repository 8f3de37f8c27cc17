def knight_steps(size: int, x: int, y: int) -> int:
    raise NotImplementedError
