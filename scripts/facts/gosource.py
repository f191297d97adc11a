"""Reads just enough Go to find composite literals and the constants in them. It relies on gofmt's layout."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from posixpath import basename, dirname

from .trees import STAGING, Tree

STRING = r'"(?:[^"\\\n]|\\.)*"|`[^`]*`' + r"|'(?:[^'\\\n]|\\.)+'"
COMMENT = re.compile(rf"({STRING})|//[^\n]*|/\*[\s\S]*?\*/")
TOKEN = re.compile(rf"{STRING}|[][(){{}},+\n]")
IMPORT = re.compile(r'^(?:\t|import )(?:([\w.]+) )?"([\w./-]+)"\s*$', re.M)
ASSIGNMENT = re.compile(r"^(?:\t+(?:const |var )?|const |var )(\w+)(?: +[\w.\[\]]+)? +:?= ", re.M)
STRING_CALL = re.compile(r"(string|featuregate\.Feature|\w+\.BuildFQName|fmt\.Sprintf)\(")
FUNCTION = re.compile(r"^func (?:\([^)]*\) )?(\w+)\((\w[^)]*)\).*\{\n((?:.*\n)*?)\}", re.M)


def split(text: str, separator: str = ",", start: int = 0) -> list[str]:
    """The parts between separators outside brackets, up to the bracket that closes the one before `start`."""
    parts, depth, end = [], 0, len(text)
    for token in TOKEN.finditer(text, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0:
            end = token.start()
            break
        if depth == 0 and token[0] == separator:
            parts.append(text[start : token.start()])
            start = token.end()
    return [part.strip() for part in [*parts, text[start:end]] if part.strip()]


def fields(text: str, start: int) -> dict[str, str]:
    """The keys and values of the composite literal whose brace is just before `start`."""
    pairs = (part.partition(":") for part in split(text, start=start))
    return {key.strip(): value.strip() for key, _, value in pairs}


def expression_at(text: str, start: int) -> str:
    depth = 0
    for token in TOKEN.finditer(text, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0 or (depth == 0 and token[0] == "\n" and text[token.start() - 1] != "+"):
            return text[start : token.start()].strip()
    return text[start:].strip()


def fill_in(body: str, arguments: dict[str, str]) -> str:
    body = re.sub(rf"{STRING}|(?<![\w.])\w+\b(?!:)", lambda word: arguments.get(word[0], word[0]), body)
    return re.sub(r"^(\t+)if false \{\n.*?^\1\}", "", body, flags=re.M | re.S)


class GoFile:
    def __init__(self, path: str, text: str, source: "GoSource") -> None:
        self.path = path
        self.folder = dirname(path)
        self.text = COMMENT.sub(lambda found: found[1] or "", text)
        self._source = source

    @cached_property
    def imports(self) -> dict[str, str]:
        """The folder of each imported package, by its name in this file."""
        return {
            alias or basename(path): path.removeprefix("k8s.io/kubernetes/").replace("k8s.io/", STAGING, 1)
            for alias, path in IMPORT.findall(self.text)
        }

    @cached_property
    def _assignments(self) -> dict[str, set[int]]:
        starts = defaultdict(set)
        for found in ASSIGNMENT.finditer(self.text):
            starts[found[1]].add(found.end())
        return starts

    def _definition(self, name: str) -> tuple["GoFile", str] | None:
        """Nothing for a name that is given several values, since scopes are not followed."""
        package, _, name = name.rpartition(".")
        if package:
            files = self._source.package(self.imports.get(package, ""))
        else:
            files = [self, *self._source.package(self.folder)]
        for file in files:
            if values := {expression_at(file.text, start) for start in file._assignments.get(name, ())}:
                return (file, values.pop()) if len(values) == 1 else None
        return None

    def follow(self, expression: str) -> tuple["GoFile", str]:
        """What a name stands for, with the file that says so. Any other expression stands for itself."""
        file, seen = self, set()
        while re.fullmatch(r"(\w+\.)?\w+", expression) and (file.path, expression) not in seen:
            seen.add((file.path, expression))
            file, expression = file._definition(expression) or (file, expression)
        return file, expression

    def string(self, expression: str) -> str | None:
        file, expression = self.follow(expression)
        if re.fullmatch(STRING, expression):
            return expression[1:-1]
        parts, function = split(expression, "+"), ""
        if len(parts) == 1 and (call := STRING_CALL.match(expression)):
            parts, function = split(expression, start=call.end()), call[1]
        elif len(parts) < 2:
            return None
        values = [value for part in parts if (value := file.string(part)) is not None]
        if len(values) < len(parts):
            return None
        if function == "fmt.Sprintf":
            return re.sub(r"%[svq]", lambda _: values.pop(1), values[0])
        return ("_" if function else "").join(filter(None, values))

    def strings(self, expression: str) -> list[str] | None:
        file, expression = self.follow(expression)
        if expression == "nil":
            return []
        opening = re.match(r"\[\]string\{|append\(", expression)
        if not opening:
            return None
        values: list[str] = []
        for index, part in enumerate(split(expression, start=opening.end())):
            if part.endswith("...") or (index == 0 and opening[0] == "append("):
                more = file.strings(part.removesuffix("..."))
            else:
                more = None if (value := file.string(part)) is None else [value]
            if more is None:
                return None
            values += more
        return values

    def inlined_calls(self, holding: re.Pattern[str]) -> Iterator[str]:
        """The body of each function that holds the pattern, once for each call, with the arguments filled in."""
        for name, signature, body in FUNCTION.findall(self.text):
            parameters = [parameter.split()[0] for parameter in split(signature)]
            for file in self._source.package(self.folder) if holding.search(body) else []:
                for call in re.finditer(rf"= (?:\w+\.)?{name}\(", file.text):
                    arguments = (part.removesuffix("...") for part in split(file.text, start=call.end()))
                    yield fill_in(body, dict(zip(parameters, arguments, strict=False)))


class GoSource:
    """The Go files of a tree's own code, without tests and without what it vendors."""

    def __init__(self, tree: Tree) -> None:
        self.texts = tree.go_files("cmd/", "pkg/", "plugin/", STAGING)
        self.folders: dict[str, list[str]] = {}
        for path in self.texts:
            self.folders.setdefault(dirname(path), []).append(path)
        self._files: dict[str, GoFile] = {}

    def file(self, path: str) -> GoFile:
        if path not in self._files:
            self._files[path] = GoFile(path, self.texts[path], self)
        return self._files[path]

    def package(self, folder: str) -> list[GoFile]:
        return [self.file(path) for path in self.folders.get(folder, [])]
