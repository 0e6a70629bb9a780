"""Finds the features that CSS, JavaScript or Python uses, by their names in MDN's data."""

import ast
import json
import re
from collections import defaultdict
from functools import cache

import tinycss2

from swapsolve.site.node import node_modules

#: The browsers that share each one's version numbers.
FAMILIES = {
    "chrome": ("chrome", "chrome_android", "edge"),
    "firefox": ("firefox", "firefox_android"),
    "safari": ("safari", "safari_ios"),
}
_GLOBALS = {"window": "Window", "globalThis": "Window", "self": "Window", "js": "Window"}
_GLOBALS |= {name.lower(): name for name in ("Document", "Navigator", "History", "Location")}
_GLOBALS |= {"crypto": "Crypto", "performance": "Performance"}
_UNITS = {
    "cq": "container_query_length_units",
    "dv": "viewport_percentage_units_dynamic",
    "sv": "viewport_percentage_units_small",
    "lv": "viewport_percentage_units_large",
}


@cache
def _features():
    """Each feature's support, by a path such as css.selectors.has."""

    def walk(path, node):
        for key, child in node.items():
            if key == "__compat":
                yield path, child["support"]
            else:
                yield from walk(f"{path}.{key}", child)

    data = json.loads((node_modules() / "@mdn/browser-compat-data/data.json").read_bytes())
    parts = ("api", "css", "javascript", "webassembly")
    return {path: support for part in parts for path, support in walk(part, data[part])}


@cache
def _by_name():
    """The paths of the globals and members, and of the CSS functions, that have each name."""
    found = defaultdict(list)
    for path in _features():
        *owners, name = path.removeprefix("javascript.").split(".")
        if owners[:1] in (["api"], ["builtins"]) and len(owners) <= 2 + ("Intl" in owners):
            found[name.removesuffix("_static")].append(path)
        elif owners[:2] == ["css", "types"]:
            found[f"{name}()"].append(path)
    return found


def _number(version):
    return tuple(map(int, version.lstrip("≤").split(".")))


def lacking(path, oldest, prefixes=()):
    """The browsers that have not had a feature since their version in `oldest`."""

    def has(statement, version):
        added = statement["version_added"]
        return (
            added not in (False, None, "preview")
            and _number(added) <= _number(version)
            and statement.get("prefix") in (None, *prefixes)
            and not statement.keys() & {"flags", "alternative_name"}
            and ("version_removed" not in statement or "partial_implementation" in statement)
        )

    support = _features()[path]
    return [
        browser
        for family, version in oldest.items()
        for browser in FAMILIES[family]
        for found in [support.get(browser, [])]
        if not any(has(each, version) for each in (found if isinstance(found, list) else [found]))
    ]


def _too_new(paths, oldest, prefixes=()):
    return {path for path in paths if path in _features() and lacking(path, oldest, prefixes)}


def _all_too_new(name, oldest):
    """Without types, a name counts only if nothing of that name is old enough."""
    paths = _by_name().get(name, [])
    return {min(paths, key=len)} if paths and len(_too_new(paths, oldest)) == len(paths) else set()


def too_new_on_globals(source, oldest):
    """From such as `Object.groupBy` and `navigator.share`, in any language."""
    paths = set()
    for owner, name in re.findall(r"\b(?=(\w+)\??\.(\w+))", source):
        owner = _GLOBALS.get(owner, owner)
        paths |= {f"api.{owner}.{name}", f"api.{owner}.{name}_static"}
        paths.add(f"javascript.builtins.{owner}.{name}")
    return _too_new(paths, oldest)


def too_new_in_javascript(source, oldest, ours=()):
    """Its syntax needs no check, as the bundler rewrites that or fails."""
    code = re.sub(r"(?m)(^|\s)//.*|/\*(?s:.*?)\*/", "", source)
    names = set(re.findall(r"\.(\w+)", code)) | set(
        re.findall(r"\b[A-Z]\w+(?=[(.])|\b\w+(?=\()", code)
    )
    ours = {*ours, *re.findall(r"(?:function|const|let|var|class) (\w+)", code)}
    ours |= set(re.findall(r"(?m)^\s*(?:async )?(\w+)(?:\(.*\) \{|:| =)", code))
    return _too_new_in_script(code, names - ours, oldest)


def too_new_in_python(source, oldest, ours=()):
    """`ours` are the names that Python itself defines."""
    nodes = list(ast.walk(ast.parse(source)))
    names = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "js"]
    names |= {name.name for node in imports for name in node.names}
    names |= set(re.findall(r'(?:has|get)attr\(.*?, "(\w+)"', source))
    return _too_new_in_script(source, names - set(ours), oldest)


def _too_new_in_script(source, names, oldest):
    events = re.findall(r'(?:addEventListener\(|\blisten\([\s\w.]+,)\s*"(\w+)"', source)
    found = too_new_on_globals(source, oldest)
    for name in {*names, *(f"{event}_event" for event in events)}:
        found |= _all_too_new(name, oldest)
    return found


def too_new_in_css(source, oldest):
    """What is under @supports, or follows a fallback for the same property, may be newer."""
    return _too_new_in_block(tinycss2.parse_stylesheet(source), oldest)


def _too_new_in_block(nodes, oldest):
    found, covered = set(), set()
    declared = {node.lower_name for node in nodes if node.type == "declaration"}
    for node in nodes:
        if node.type == "declaration" and node.lower_name not in covered:
            prefixes = ["-webkit-"] * (f"-webkit-{node.lower_name}" in declared)
            new = _too_new_in_value(
                node.value, f"css.properties.{node.lower_name}", oldest, prefixes
            )
            found |= new
            covered |= set() if new or node.name.startswith("--") else {node.lower_name}
        elif node.type == "qualified-rule":
            pseudos = re.findall(r":([a-z][\w-]*)", tinycss2.serialize(node.prelude))
            found |= _too_new([f"css.selectors.{name}" for name in pseudos], oldest)
            found |= _too_new_in_block(tinycss2.parse_blocks_contents(node.content), oldest)
        elif node.type == "at-rule" and node.lower_at_keyword != "supports":
            path = f"css.at-rules.{node.lower_at_keyword}"
            found |= _too_new_in_value(node.prelude, path, oldest)
            found |= _too_new_in_block(tinycss2.parse_blocks_contents(node.content or []), oldest)
    return found


def _too_new_in_value(tokens, path, oldest, prefixes=()):
    found = _too_new([path], oldest, prefixes)
    if found or prefixes:  # MDN lists no prefixes for a property's values.
        return found
    for token in tokens:
        if token.type == "ident":
            found |= _too_new([f"{path}.{token.lower_value}"], oldest)
        elif token.type == "dimension":
            unit = _UNITS.get(token.lower_unit[:2], token.lower_unit)
            found |= _too_new([f"css.types.length.{unit}"], oldest)
        elif token.type == "function":
            found |= _all_too_new(f"{token.lower_name}()", oldest)
            found |= _too_new([f"{path}.{token.lower_name}"], oldest)
        inside = getattr(token, "arguments", None) or getattr(token, "content", None)
        found |= _too_new_in_value(inside or [], path, oldest)
    return found
