def clock(seconds: int) -> str:
    minutes, rest = divmod(abs(seconds), 60)
    front = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{'-' * (seconds < 0)}{front}:{rest:02}"
