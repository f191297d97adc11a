"""Works out the Go expressions that give a flag its name, its text and its default."""

import math
import re

from .flags_go import STRING, File, Function, pieces
from .flags_help import UNKNOWN, normal_default
from .trees import STAGING

MILLISECONDS = {"time.Millisecond": 1, "time.Second": 1000, "time.Minute": 60_000, "time.Hour": 3_600_000}
WRAPPER = re.compile(
    r"(?:u?int\d*|float\d+|string|i18n\.T|time\.Duration|ptr\.To(?:\[\w+\])?|\w*pointer\.\w+)\((.*)\)"
    r"|&?metav1\.Duration\{Duration: (.*)\}",
    re.S,
)
# Where the fields behind a program's flags get their values, other than beside the flags.
DEFAULTS = {
    "kube-apiserver": rf"{STAGING}apiserver/pkg/(server|storage/storagebackend)",
    "kube-controller-manager": rf"(pkg/controller|{STAGING}(controller-manager|cloud-provider))/.*config/v1alpha1",
    "kube-scheduler": r"pkg/scheduler/apis/config/v1",
    "kube-proxy": r"pkg/proxy/apis/config/v1alpha1",
    "kubelet": r"pkg/kubelet/apis/config/v1beta1|cmd/kubelet/app/options",
}


def duration(milliseconds: int) -> str:
    """As Go prints it."""
    if 0 < milliseconds < 1000:
        return f"{milliseconds}ms"
    hours, minutes, seconds = milliseconds // 3_600_000, milliseconds // 60_000 % 60, milliseconds % 60_000 / 1000
    return f"{hours}h" * bool(hours) + f"{minutes}m" * bool(hours or minutes) + f"{seconds:g}s"


def evaluate(expression: str, file: File, depth: int = 0) -> str | None:
    if depth > 6:
        return None
    if re.fullmatch(STRING, expression):
        return expression[1:-1].replace('\\"', '"')
    if re.fullmatch(r"true|false|-?\d+(\.\d+)?", expression):
        return expression.removesuffix(".0")
    if re.fullmatch(r"nil|\[\]\w+\{\}", expression):
        return ""
    if len(terms := pieces(expression, separator="+")[0]) > 1:
        texts = [evaluate(term, file, depth + 1) for term in terms]
        return None if None in texts else "".join(map(str, texts))
    if wrapped := WRAPPER.fullmatch(expression):
        return evaluate((wrapped[1] or wrapped[2] or "").strip(), file, depth + 1)
    factors = [re.sub(r"time\.Duration\((\d+)\)", r"\1", factor.strip()) for factor in expression.split("*")]
    if all(factor.isdigit() or factor in MILLISECONDS for factor in factors):
        product = math.prod(MILLISECONDS.get(factor) or int(factor) for factor in factors)
        return duration(product) if "time." in expression else str(product)
    if not re.fullmatch(r"[\w.]+", expression):
        return None
    package, name = file.locate(expression)
    if name not in package.values:
        return None
    return evaluate(package.values[name][1].strip(), package.values[name][0], depth + 1)


def message(expression: str, function: Function) -> str:
    """The text, or as much of it as is literal."""
    local = expression.isidentifier() and re.search(rf"\b{expression} :?= (.*)", function.body)
    expression = local[1] if local else expression
    return evaluate(expression, function.file) or "".join(text[1:-1] for text in re.findall(STRING, expression))


def assigned_values(name: str, files: list[File]) -> set[str | None]:
    """What the files assign to a field of this name, apart from copies of other fields."""
    assignment = re.compile(rf"(?:\t{name}: +|\.{name} = )(.*?),? *$", re.M)
    return {
        evaluate(expression, file)
        for file in files
        if name in file.text
        for expression in assignment.findall(file.text)
        if not re.fullmatch(r"[*&]?\w+(\.[A-Z]\w*)+", expression) or expression.split(".")[0] in file.imports
    }


def default_of(expression: str, value_type: str, file: File, program: str) -> str:
    value = evaluate(expression, file)
    if value is None and (field := re.fullmatch(r"\*?\w+(?:\.\w+)*?\.(\w+)(?:\.Duration)?", expression)):
        further = [file.package.files, file.source.files(DEFAULTS[program])] if program in DEFAULTS else []
        for files in [[file], *further]:
            if values := assigned_values(field[1], files):
                break
        value = None if len(values) > 1 else values.pop() if values else "false" if value_type == "Bool" else ""
    return UNKNOWN if value is None else normal_default(value)
