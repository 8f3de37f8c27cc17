"""Tells language runtimes the limits. They would size their heaps and thread pools by the whole machine."""

import os

_MOST_PROCESSORS = 4
_RUNTIME_MIB = 48
"""About what a virtual machine needs beside its heap."""


def runtime_environment(memory: int) -> dict[str, str]:
    """`memory` is in MiB. A flag in a bot's own command overrides what is set here."""
    heap = max(memory * 3 // 4 - _RUNTIME_MIB, 16)
    processors = min(os.cpu_count() or 1, _MOST_PROCESSORS)
    return {
        # The JVM writes its warnings to the standard output, where they would break the protocol.
        "JAVA_TOOL_OPTIONS": (
            f"-XX:+IgnoreUnrecognizedVMOptions -Xmx{heap}m -XX:ActiveProcessorCount={processors} "
            "-XX:-UsePerfData -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr"
        ),
        "NODE_OPTIONS": f"--max-old-space-size={heap}",
        "GOMEMLIMIT": f"{heap}MiB",
        "GOMAXPROCS": str(processors),
        "DOTNET_GCHeapHardLimit": f"{heap * 2**20:x}",
        "DOTNET_PROCESSOR_COUNT": str(processors),
        # This feature of .NET maps a sparse file that is larger than the limit on a file's size.
        "DOTNET_EnableWriteXorExecute": "0",
        "DOTNET_NOLOGO": "1",
    }
