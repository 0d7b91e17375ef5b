"""What a concordance can be of."""

from collections.abc import Sequence
from dataclasses import dataclass

from dclex_gui.corpus.instances import Instance, Placement
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress
from dclex_gui.project.project import Project
from dclex_gui.workflows.concordance import Lines, lines_of, listed_lines


@dataclass(frozen=True)
class Found:
    """The run's sentences for some connectives."""

    connectives: tuple[Connective, ...]
    position: Position | None = None
    placement: Placement | None = None
    sense: str | None = None
    """The bar that was clicked, which the sense filter starts from."""

    def lines(self, project: Project, run: Run | None, progress: Progress) -> Lines:
        from dclex_gui.workflows.sentences import sentences

        found = sentences(project, run, self.connectives, progress)
        return lines_of(found.at(self.position, self.placement) if self.position else found)


@dataclass(frozen=True, eq=False)
class Listed:
    """Instances that another view chose, such as a model's errors."""

    instances: Sequence[Instance]
    title: str
    notes: Sequence[str]

    def lines(self, project: Project, run: Run | None, progress: Progress) -> Lines:
        return listed_lines(project, self.instances, self.notes)
