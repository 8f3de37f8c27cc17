"""`rulelang doc`"""

from rulelang.cli.common import USAGE, OneSpec, Settings, fail, spec_paths
from rulelang.loading import parse_options


def doc(spec: OneSpec, settings: Settings = None) -> None:
    """Print a game's rules as Markdown."""
    from rulelang.reading import read_source
    from rulelang.rulebooks.markdown import write

    (path,) = spec_paths([spec])
    try:
        print(write(read_source(path), parse_options(settings or ())), end="")
    except ValueError as error:
        fail(str(error), USAGE)
