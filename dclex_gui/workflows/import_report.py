"""What an import has to say for itself."""

from dataclasses import dataclass, field


@dataclass
class ImportReport:
    lines: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    """A sentence for each file, row or sense that did not come in."""
    undecoded: bool = False
    """Whether a file failed on its encoding."""

    def extend(self, other: "ImportReport") -> None:
        self.lines += other.lines
        self.failures += other.failures
        self.undecoded |= other.undecoded
