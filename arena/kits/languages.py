"""What differs between the kits' languages, apart from their templates."""

import keyword
from dataclasses import dataclass, field, replace

from arena.kits.names import Style, ascii_pascal_case, camel_case, pascal_case, snake_case, upper_case

_AS_IN_JSON = Style(str)


@dataclass(frozen=True)
class Language:
    title: str
    folders: tuple[str, ...]
    """Those in `templates/` whose files make the kit."""
    types: Style
    """Its reserved words include each type that the templates name."""
    fields: Style = _AS_IN_JSON
    values: Style = _AS_IN_JSON
    """Of enums, and the variants of actions and events."""
    escapes: dict[str, str] = field(default_factory=dict)
    """What would end a comment or mean something in it, and what is written in its place, in order."""
    has_referee: bool = False
    """It includes the standalone C referee, whose header has the types of views and actions."""


_PYTHON = Language(
    "Python",
    ("python",),
    types=Style(
        pascal_case,
        f"{' '.join(keyword.kwlist)} Any Decision Literal Never NotRequired TooManyActions TypedDict",
    ),
    escapes={"\\": "\\\\", '"""': '\\"\\"\\"'},
)

_C = Language(
    "C",
    ("c", "c_and_cpp"),
    types=Style(ascii_pascal_case, "Block Bot Candidate Decision JsonItems Start State"),
    # The keywords of both languages, and the macros and types that a field would clash with.
    fields=Style(
        snake_case,
        "alignas alignof and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t"
        " class co_await co_return co_yield compl complex concept const const_cast consteval constexpr"
        " constinit continue decltype default delete do double dynamic_cast else enum explicit export extern"
        " false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr"
        " and or operator or_eq private protected public register reinterpret_cast requires restrict return"
        " short signed sizeof static static_assert static_cast struct switch template this thread_local"
        " throw true try typedef typeid typename typeof typeof_unqual union unsigned using virtual void"
        " volatile wchar_t while xor xor_eq"
        " errno int32_t int64_t linux math_errhandling stderr stdin stdout unix",
    ),
    values=Style(pascal_case),
    escapes={"*/": "* /", "/*": "/ *", "??": "? ?"},
    has_referee=True,
)

_CPP = replace(_C, title="C++", folders=("cpp", "c_and_cpp"))

_JAVASCRIPT = Language(
    "JavaScript",
    ("javascript",),
    # JSDoc reads some of these as the primitive types.
    types=Style(
        pascal_case,
        "Array BigInt Boolean Decision Function Null Number Object Partial Promise Record Start String Symbol"
        " Undefined ViewFields Void",
    ),
    escapes={"*/": "*\\/", "@": "\\@"},
)

_JAVA = Language(
    "Java",
    ("java",),
    # A game's type would hide a class of java.lang from the entrant's code too.
    types=Style(
        ascii_pascal_case,
        "Arena ArrayList Boolean Bot BufferedReader Character Class Convert Decision Double Enum Error"
        " Exception Function IllegalArgumentException InputStreamReader Integer Iterable Json LinkedHashMap"
        " List Long Map Math Number Object Optional Override PrintStream Random Record StandardCharsets Start"
        " String StringBuilder SuppressWarnings System Thread Types",
    ),
    fields=Style(
        camel_case,
        "abstract assert boolean break byte case catch char class const continue default do double else enum"
        " extends false final finally float for goto if implements import instanceof int interface long"
        " native new null package private protected public return short static strictfp super switch"
        " synchronized this throw throws transient true try void volatile while"
        " clone finalize getClass hashCode notify notifyAll toString wait",
    ),
    values=Style(upper_case),
    # Javadoc is HTML, and javac reads \u as an escape even in a comment.
    escapes={"&": "&amp;", "<": "&lt;", "@": "&#64;", "\\": "&#92;", "*/": "*&#47;"},
)

_RUST = Language(
    "Rust",
    ("rust",),
    types=Style(
        pascal_case,
        "Bot Box Clone Convert Copy Debug Decision Eq Err Hash Json None Ok Option Ord PartialEq PartialOrd"
        " Random Result Self Some Start String Vec",
    ),
    fields=Style(
        snake_case,
        "abstract as async await become box break const continue crate do dyn else enum extern false final fn"
        " for gen if impl in let loop macro match mod move mut override priv pub ref return self static"
        " struct super trait true try type typeof unsafe unsized use virtual where while yield",
    ),
    values=Style(pascal_case, "Self"),
)

LANGUAGES = {"python": _PYTHON, "c": _C, "cpp": _CPP, "java": _JAVA, "javascript": _JAVASCRIPT, "rust": _RUST}
"""By the value of `--language`."""
