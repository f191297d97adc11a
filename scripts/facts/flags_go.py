"""Knows just enough of formatted Go to follow a call to the function that it reaches."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .trees import STAGING, Tree

STRING = r'"(?:[^"\\\n]|\\.)*"|`[^`]*`'
LITERAL = rf"{STRING}|'(?:[^'\\\n]|\\.)'"
COMMENT = re.compile(rf"({LITERAL})|//.*|/\*(?s:.*?)\*/")
PUNCTUATION = re.compile(rf"{LITERAL}|[][(){{}},+\n]")
NOT_FOR_LINUX = re.compile(r"_(test|windows|others?|unsupported|nonwindows|providerless)\.go$|/zz_generated")
IMPORT = re.compile(r'^(?:\t|import )(?:(\w+) )?"(k8s\.io/.*?([^/\n]+))"$', re.M)
FUNCTION = re.compile(r"^func (?:\((?:(\w+) )?\*?(\w+)\) )?(\w+)(\((?s:.*?))\{(.*\}$|\n(?s:.*?)^\}$)", re.M)
STRUCT = re.compile(r"^type (\w+) struct \{\n(.*?)^\}", re.M | re.S)
MEMBER = re.compile(r"^\t(?:(\w+) +)?\*?([\w.]+)", re.M)
DECLARATIONS = re.compile(r"^(?:const|var) (\(\n(?s:.*?)^\)|.*)", re.M)
DECLARATION = re.compile(r"^\t?(\w+)(?: +[\w.]+)? += ((?:.*\+\n)*.*)", re.M)
CALL = re.compile(r"(?<![\w.])((?:\w++\.)*+\w++)\(")


def pieces(text: str, start: int = 0, separator: str = ",") -> tuple[list[str], int]:
    """Splits at the separator until the bracket that is open at `start` closes, and says where that is."""
    found, depth, end = [], 0, len(text)
    for mark in PUNCTUATION.finditer(text, start):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth < 0:
            end = mark.start()
            break
        if depth == 0 and mark[0] == separator:
            found.append(text[start : mark.start()])
            start = mark.end()
    return [piece.strip() for piece in [*found, text[start:end]] if piece.strip()], end


def keyed_fields(text: str, start: int) -> dict[str, str]:
    """The fields of the struct literal whose brace opens before `start`."""
    return {key: value.strip() for key, _, value in (piece.partition(":") for piece in pieces(text, start)[0])}


@dataclass(eq=False)
class File:
    source: "Source"
    folder: str
    text: str

    @property
    def package(self) -> "Package":
        return self.source.package(self.folder)

    @cached_property
    def imports(self) -> dict[str, str]:
        return {
            alias or name: path.removeprefix("k8s.io/kubernetes/").replace("k8s.io/", STAGING, 1)
            for alias, path, name in IMPORT.findall(self.text)
        }

    def locate(self, name: str) -> "Symbol":
        alias, _, rest = name.partition(".")
        return (self.source.package(self.imports[alias]), rest) if alias in self.imports else (self.package, name)


@dataclass(eq=False)
class Function:
    file: File
    receiver: str
    receiver_type: str
    name: str
    signature: str
    body: str

    def _type_of(self, variable: str) -> "Symbol | None":
        if variable == self.receiver:
            return self.file.package, self.receiver_type
        if parameter := re.search(rf"[( ]{variable} \*?([\w.]+)[,)]", self.signature):
            return self.file.locate(parameter[1])
        if copied := re.search(rf"\b{variable} := (?!{variable}\b)(\w+\.\w+)$", self.body, re.M):
            found = self._reach(copied[1])
            return found if isinstance(found, tuple) else None
        made = re.search(rf"\b{variable}(?:, \w+)? :?= &?([\w.]+)([({{])|var {variable} \*?([\w.]+)", self.body)
        if not made:
            return None
        package, name = self.file.locate(made[1] or made[3])
        if made[2] != "(":
            return package, name
        maker = package.functions.get(name)
        result = maker and re.search(r"\) \(?\*?([\w.]+)(?:, error\))? $", maker.signature)
        return maker.file.locate(result[1]) if maker and result else None

    def _reach(self, selector: str) -> "Symbol | Function | None":
        variable, *members = selector.split(".")
        found: Symbol | Function | None = self._type_of(variable)
        for member in members:
            found = found[0].member(found[1], member) if isinstance(found, tuple) else None
        return found

    def callee(self, call: str) -> "Function | None":
        first, *members = call.split(".")
        if not members or (first in self.file.imports and len(members) == 1):
            package, name = self.file.locate(call)
            if name in package.functions:
                return package.functions[name]
        found = self._reach(call) if members else None
        return found if isinstance(found, Function) else None

    def calls(self, text: str) -> Iterator[tuple["Function", re.Match[str]]]:
        """What `text`, a part of the body, calls."""
        return ((callee, call) for call in CALL.finditer(text) if (callee := self.callee(call[1])))


@dataclass(eq=False)
class Package:
    """`functions` has a method under "Type.Method". `values` are the constants and variables, as expressions."""

    files: list[File]
    functions: dict[str, Function] = field(default_factory=dict)
    structs: dict[str, tuple[File, str]] = field(default_factory=dict)
    values: dict[str, tuple[File, str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for file in self.files:
            for parts in FUNCTION.findall(file.text):
                self.functions[f"{parts[1]}.{parts[2]}".lstrip(".")] = Function(file, *parts)
            self.structs |= {name: (file, members) for name, members in STRUCT.findall(file.text)}
            for block in DECLARATIONS.findall(file.text):
                self.values |= {name: (file, value) for name, value in DECLARATION.findall(block)}

    def member(self, struct: str, name: str) -> "Symbol | Function | None":
        """A method, or the type of a field."""
        if f"{struct}.{name}" in self.functions:
            return self.functions[f"{struct}.{name}"]
        if struct not in self.structs:
            # An interface, which its own package may implement.
            methods = [method for key, method in self.functions.items() if key.endswith(f".{name}")]
            return methods[0] if len(methods) == 1 else None
        file, members = self.structs[struct]
        for member, member_type in MEMBER.findall(members):
            if name == (member or member_type.rpartition(".")[2]):
                return file.locate(member_type)
        embedded = (file.locate(member_type) for member, member_type in MEMBER.findall(members) if not member)
        return next((found for package, inner in embedded if (found := package.member(inner, name))), None)


Symbol = tuple[Package, str]


class Source:
    """The packages of some trees, read on first use."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self._packages: dict[str, Package] = {}
        self._paths: defaultdict[str, list[str]] = defaultdict(list)
        self._matches: dict[str, list[File]] = {}
        self._trees: dict[str, Tree] = {}
        for tree in trees:
            for path in tree.paths("cmd/", "pkg/", "plugin/", STAGING, ending=".go"):
                if not NOT_FOR_LINUX.search(path):
                    folder = path.rpartition("/")[0]
                    self._trees[folder] = tree
                    self._paths[folder].append(path)

    def files(self, pattern: str) -> list[File]:
        """Those of the folders that match."""
        if pattern not in self._matches:
            folders = filter(re.compile(pattern).fullmatch, sorted(self._trees))
            self._matches[pattern] = [file for folder in folders for file in self.package(folder).files]
        return self._matches[pattern]

    def package(self, folder: str) -> Package:
        if folder not in self._packages:
            texts = self._trees[folder].read_all(self._paths[folder]).values() if folder in self._trees else ()
            self._packages[folder] = Package([File(self, folder, COMMENT.sub(r"\1", text)) for text in texts])
        return self._packages[folder]
