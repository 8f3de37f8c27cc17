def unpack(text: str) -> str:
    raise NotImplementedError
