"""Compiles one module and lists what it imports.

Only Pyodide's Python can read its own standard library, and write bytecode for itself.
"""

import ast
import base64
import encodings
import encodings.aliases
import importlib.util
import json
import marshal
from collections.abc import Iterator

#: The header of a .pyc that is never compared with a source file.
_UNCHECKED = importlib.util.MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)
_LONGEST_CODEC_NAME = 20


def answer(line: str) -> str:
    request = json.loads(line)
    path = request["path"]
    try:
        tree = ast.parse(base64.b64decode(request["source"]), path)
        if not request["library"]:
            _slim(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=2 * request["library"])
    except SyntaxError as error:
        return json.dumps({"error": f"{path}, line {error.lineno}: {error.msg}"})
    package = ".".join(path.split("/")[:-1])
    return json.dumps(
        {
            "bytecode": base64.b64encode(_UNCHECKED + marshal.dumps(code)).decode(),
            "imports": sorted(set(_imports(tree, package))),
            "at_once": sorted(set(_imports(tree, package, in_functions=False))),
            "codecs": sorted(set(_codecs(tree))),
        }
    )


def _slim(tree: ast.AST) -> None:
    """Drop the game's docstrings and function annotations. Unlike -OO, this keeps its asserts."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
            if ast.get_docstring(node):
                del node.body[0]
            # Not none at all: a dataclass would spend time on making one up.
            node.body.insert(0, ast.Expr(ast.Constant("-")))
    ast.fix_missing_locations(tree)


def _imports(node: ast.AST, package: str, *, in_functions: bool = True) -> Iterator[str]:
    """Each imported name that may be a module."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{base}.{alias.name}" for alias in node.names)
    elif in_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        for child in _children_that_run(node):
            yield from _imports(child, package, in_functions=in_functions)


def _children_that_run(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.If):
        test = ast.unparse(node.test)
        if test.endswith("TYPE_CHECKING") or test == "__name__ == '__main__'":
            return iter(node.orelse)
    return (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr))


def _codecs(tree: ast.AST) -> Iterator[str]:
    """The module of each codec that a string names, as Python imports those by name."""
    for node in ast.walk(tree):
        text = node.value if isinstance(node, ast.Constant) else None
        if isinstance(text, str) and text.isascii() and 2 < len(text) < _LONGEST_CODEC_NAME:
            name = encodings.normalize_encoding(text.lower())
            yield "encodings." + encodings.aliases.aliases.get(name, name)
