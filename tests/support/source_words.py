"""Reads the source for what would keep words from being translated."""

import ast
import builtins
import re
from functools import cache
from pathlib import Path
from string import Formatter

PACKAGE = Path(__file__).parents[2] / "py" / "swapsolve"
#: What each function of core/messages.py takes by position.
MARKERS = {
    "_": ("text",),
    "pgettext": ("context", "text"),
    "ngettext": ("text", "plural", "count"),
    "npgettext": ("context", "text", "plural", "count"),
}
#: A comment that excuses the statement, or the line, that it is on. Its reason follows.
EXCUSE = "# untranslated: "

_SMALL_WORDS = (
    "an|and|are|as|at|be|but|by|can|cannot|for|from|has|have|in|is|it|its|may|must|needs|no|not"
    "|of|on|or|so|than|that|the|this|to|was|with|you|your"
)
#: A word that stands alone, so not part of a CSS class, a selector or a path. {} is a value.
_WORD = r"(?<![^\s“(])(?:[A-Za-z][a-z’]+|[aAI]|\{\})[,:;.?!”)]*(?!\S)"
_PROSE = re.compile(
    rf"(?=[A-Z][a-z’]+[,:.?!]? |[AI] [a-z]){_WORD} {_WORD}"
    rf"|(?=(?:{_SMALL_WORDS}) ){_WORD} {_WORD}"
    rf"|{_WORD} (?:{_SMALL_WORDS})(?!\S)"
    rf"|{_WORD} [a-z’]{{2,}}[.?!](?!\S)"
    r"|^[A-Z][a-z’]+[.?!]$"
)


class Module:
    def __init__(self, source, name="example.py"):
        self.name = name
        self.lines = source.split("\n")
        self.tree = ast.parse(source)
        self.nodes = list(ast.walk(self.tree))
        self.calls = [node for node in self.nodes if _called(node) in MARKERS]

    def at(self, node, fault):
        return f"{self.name}:{node.lineno}: {fault}"


@cache
def modules():
    paths = sorted(PACKAGE.rglob("*.py"))
    return [Module(path.read_text("utf-8"), path.relative_to(PACKAGE).as_posix()) for path in paths]


def _called(node):
    """The name of the function that a node calls, if it is a plain one or is in `messages`."""
    function = node.func if isinstance(node, ast.Call) else None
    if isinstance(function, ast.Attribute) and getattr(function.value, "id", "") == "messages":
        return function.attr
    return getattr(function, "id", None)


def strings_of(call):
    """A call's context, text and plural, by name. None stands for what is not a literal string."""
    given = dict(zip(MARKERS[_called(call)], call.args, strict=False))
    return {
        role: node.value if _is_string(node := given.get(role)) else None
        for role in MARKERS[_called(call)]
        if role != "count"
    }


def _is_string(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def call_faults(module):
    """Calls that Babel cannot read, or that would not format."""
    return [module.at(call, fault) for call in module.calls if (fault := _fault_of(call, module))]


def _names_given(keyword, module):
    """For `**names`, the keys of the literal dict that was last assigned to `names`."""
    if keyword.arg:
        return [keyword.arg]
    assigned = [
        node.value
        for node in module.nodes
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.lineno <= keyword.lineno
        if ast.unparse(getattr(node, "target", None) or node.targets[0])
        == ast.unparse(keyword.value)
    ]
    latest = max(assigned, key=lambda node: node.lineno, default=None)
    return [key.value if _is_string(key) else None for key in getattr(latest, "keys", [None])]


def _fault_of(call, module):
    strings = strings_of(call)
    given = {name for keyword in call.keywords for name in _names_given(keyword, module)}
    if not all(strings.values()):
        return "give the phrase as a literal string that is not empty"
    if None in given or len(call.args) != len(MARKERS[_called(call)]):
        return "give each argument by name, or in a literal dict"
    forms = [strings[role] for role in ("text", "plural") if role in strings]
    try:
        fields = [part for form in forms for part in Formatter().parse(form) if part[1] is not None]
    except ValueError as error:
        return str(error)
    if any(conversion for *_rest, conversion in fields):
        return "a conversion such as !r would show Python to the player"
    used = {name for _text, name, *_rest in fields}
    if "plural" in strings:
        used, given = used | {"count"}, given | {"count"}
    return None if used == given else f"the phrase has {sorted(used)}, the call {sorted(given)}"


def name_faults(module):
    """Uses of `_` and its fellows other than calling them, which hide them or their phrases."""
    imports = [
        alias
        for node in module.nodes
        if isinstance(node, ast.ImportFrom) and (node.module or "").endswith("messages")
        for alias in node.names
        if alias.name in MARKERS
    ]
    faults = [module.at(one, f"{one.name} is renamed") for one in imports if one.asname]
    imported = {alias.name for alias in imports}
    proper = {*imports, *(call.func for call in module.calls)}
    for node in module.nodes if imported else ():
        fields = ("arg",) if isinstance(node, ast.arg) else ("id", "name", "asname", "rest")
        if node not in proper and (names := imported & {_text(node, one) for one in fields}):
            faults.append(module.at(node, f"{names.pop()} is bound again, or passed as a value"))
    return faults


def _text(node, field):
    value = getattr(node, field, None)
    return value if isinstance(value, str) else None


def unmarked_sentences(module):
    """String literals that read as English, and that no catalogue would hold."""
    faults = []

    def visit(node):
        if _is_exempt(node) or EXCUSE in module.lines[getattr(node, "lineno", 1) - 1]:
            return
        children = list(ast.iter_child_nodes(node))
        if _called(node) in MARKERS:
            children = [child for child in children if not _is_string(child)]
        elif isinstance(node, ast.Assert):
            children = [node.test]
        elif _is_string(node) or isinstance(node, ast.JoinedStr):
            parts = getattr(node, "values", [node])
            text = "".join(part.value if _is_string(part) else "{}" for part in parts)
            if _PROSE.search(re.sub(r"<[^<>]*>", " ", text).strip()):
                faults.append(module.at(node, repr(text[:80])))
            children = [child for child in children if not _is_string(child)]
        for child in children:
            visit(child)

    visit(module.tree)
    return faults


def _is_exempt(node):
    """A docstring, or one of Python's own exceptions, which only a bug raises."""
    if isinstance(node, ast.Expr):
        return _is_string(node.value)
    called = getattr(builtins, _called(node) or "", None)
    return isinstance(called, type) and issubclass(called, BaseException)
