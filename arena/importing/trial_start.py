"""Runs a contest program until it first reads its input, and reports an exception before that.

This file is not imported. Its text is run by the programs' interpreter, which may be an older Python 3.
The arguments are the script, and a mark for the line of the report.
"""

import io
import os
import runpy
import sys


class _Input(io.RawIOBase):
    """Some SDKs spin for ever at the end of their input, so the first read ends the trial."""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: object) -> int:
        os._exit(0)


def _main() -> None:
    script, mark = sys.argv[1:]
    report = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="backslashreplace")
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.argv, sys.path[0] = [script], os.getcwd()
    # The second reference keeps the stream open when a program wraps its buffer anew.
    sys.stdin = _stdin = io.TextIOWrapper(io.BufferedReader(_Input()))
    try:
        runpy.run_path(script, run_name="__main__")
    except (Exception, SystemExit) as error:
        # A program that reads the descriptor itself finds it empty, and may pass that to `eval`.
        in_source = isinstance(error, SyntaxError) and str(error.filename).endswith(".py")
        fatal = in_source or isinstance(error, ImportError)
        if not isinstance(error, SystemExit) or error.code:
            print(mark, int(fatal), type(error).__name__ + ":", error, file=report, flush=True)
    os._exit(0)


if __name__ == "__main__":
    _main()
