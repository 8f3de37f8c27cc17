"""What the test programs share. They are model-written, and use no code of the arena."""

import json
import sys

source = sys.stdin.buffer


def reply(body):
    if not isinstance(body, bytes):
        body = (body if isinstance(body, str) else json.dumps(body)).encode()
    sys.stdout.buffer.write(len(body).to_bytes(4, "big") + body)
    sys.stdout.buffer.flush()


def log(*words):
    print(*words, file=sys.stderr, flush=True)


def numbers():
    return [int(word) for word in source.readline().split()]


def sized_json(digits):
    return json.loads(source.read(int(source.read(digits))))
