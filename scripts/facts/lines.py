"""The lines that have facts, as lines.tsv lists them."""

import csv
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
FACTS = PROJECT / "resources/projects/kubernetes/facts"


@dataclass(frozen=True, order=True)
class Line:
    """One minor version. The fields after `minor` are the columns of lines.tsv, and are empty where it has none."""

    minor: int
    programs: str
    source: str
    repository: str
    commit: str
    folder: str

    def __str__(self) -> str:
        return f"1.{self.minor}"


def read_table(path: Path) -> list[dict[str, str]]:
    rows = [row for row in path.read_text().splitlines() if row and not row.startswith("#")]
    return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def read_lines() -> list[Line]:
    rows = read_table(FACTS / "lines.tsv")
    return sorted(Line(int(row.pop("line").split(".")[1]), **row) for row in rows)
