"""Agreement as tables, in the interface's language."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QCoreApplication

from dclex_gui.corpus.instances import Label, Verdict, gold
from dclex_gui.formats.tables import Table
from dclex_gui.learning.agreement import Agreement, Answer, Match, answer_of, match
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.names import sense_name


def answer_name(hierarchy: Hierarchy, answer: Answer) -> str:
    verdicts = {
        Verdict.UNCERTAIN.value: QCoreApplication.translate("Agreement", "uncertain"),
        Verdict.NOT_CONNECTIVE.value: QCoreApplication.translate("Agreement", "not a connective"),
    }
    return " + ".join(verdicts.get(one) or sense_name(hierarchy, one, full=True) for one in answer)


def label_name(hierarchy: Hierarchy, label: Label) -> str:
    return answer_name(hierarchy, tuple(hierarchy.nearest(one) or one for one in label.senses) or (label.verdict,))


def study_tables(
    found: Agreement, labels: Mapping[int, Sequence[Label]], hierarchy: Hierarchy, level: int, scope: str
) -> list[Table]:
    """Everything, for export."""
    return [
        pair_table(found),
        _fleiss_table(found, scope),
        distribution_table(found, hierarchy),
        confusion_table(found, hierarchy),
        _answer_table(found, labels, hierarchy, level),
    ]


def pair_table(found: Agreement) -> Table:
    header = [
        QCoreApplication.translate("Agreement", "Annotators"),
        QCoreApplication.translate("Agreement", "Compared"),
        QCoreApplication.translate("Agreement", "Exact"),
        "%",
        QCoreApplication.translate("Agreement", "Partial"),
        "%",
        QCoreApplication.translate("Agreement", "Total agree"),
        "%",
        QCoreApplication.translate("Agreement", "Disagree"),
        "%",
        QCoreApplication.translate("Agreement", "Uncertain, left out"),
        QCoreApplication.translate("Agreement", "Cohen's κ"),
    ]
    rows = []
    for pair in found.pairs:
        kinds = ([Match.EXACT], [Match.PARTIAL], [Match.EXACT, Match.PARTIAL], [Match.NONE])
        cells = [cell for kind in kinds for cell in _with_share(sum(pair.matches[one] for one in kind), pair.compared)]
        rows.append([" / ".join(pair.annotators), pair.compared, *cells, pair.uncertain, pair.kappa])
    return Table(QCoreApplication.translate("Agreement", "Pairs"), header, rows)


def distribution_table(found: Agreement, hierarchy: Hierarchy) -> Table:
    counts = found.distributions.values()
    order = {name: place for place, name in enumerate((*hierarchy.paths, Verdict.NOT_CONNECTIVE, Verdict.UNCERTAIN))}
    answers = sorted(sum(counts, Counter()), key=lambda answer: (len(answer), [order.get(one, 0) for one in answer]))
    answers.sort(key=lambda answer: answer[0] in tuple(Verdict))
    rows = [
        [answer_name(hierarchy, answer), *(cell for own in counts for cell in _with_share(own[answer], own.total()))]
        for answer in answers
    ]
    totals = (cell for own in counts for cell in (own.total(), None))
    rows.append([QCoreApplication.translate("Agreement", "Total"), *totals])
    names = (cell for annotator in found.distributions for cell in (annotator, "%"))
    header = [QCoreApplication.translate("Agreement", "Answer"), *names]
    return Table(QCoreApplication.translate("Agreement", "Distributions"), header, rows)


def confusion_table(found: Agreement, hierarchy: Hierarchy) -> Table:
    header = [
        QCoreApplication.translate("Agreement", "Sentences"),
        QCoreApplication.translate("Agreement", "One annotator"),
        QCoreApplication.translate("Agreement", "said"),
        QCoreApplication.translate("Agreement", "The other"),
        QCoreApplication.translate("Agreement", "said"),
        QCoreApplication.translate("Agreement", "Agreement"),
    ]
    kinds = {
        Match.PARTIAL: QCoreApplication.translate("Agreement", "partial"),
        Match.NONE: QCoreApplication.translate("Agreement", "none"),
    }
    rows = []
    for one in found.confusions:
        (first, second), (said, other) = one.annotators, (answer_name(hierarchy, answer) for answer in one.answers)
        rows.append([len(one.instances), first, said, second, other, kinds[match(*one.answers)]])
    return Table(QCoreApplication.translate("Agreement", "Confusions"), header, rows)


def _fleiss_table(found: Agreement, scope: str) -> Table:
    header = [
        QCoreApplication.translate("Agreement", "Scope"),
        QCoreApplication.translate("Agreement", "Annotators"),
        QCoreApplication.translate("Agreement", "Sentences that all judged with certainty"),
        QCoreApplication.translate("Agreement", "Fleiss' κ"),
    ]
    row = [scope, ", ".join(found.distributions), found.judged_by_all, found.fleiss]
    return Table(QCoreApplication.translate("Agreement", "All annotators"), header, [row])


def _answer_table(found: Agreement, labels: Mapping[int, Sequence[Label]], hierarchy: Hierarchy, level: int) -> Table:
    """Everybody's answer to each sentence, and the gold one."""
    rows = []
    for id_, given in found.answers.items():
        instance, winners = labels[id_][0].instance, gold(labels[id_])
        answers = [answer_name(hierarchy, given.get(annotator, ())) for annotator in found.distributions]
        if len(winners) > 1:
            result = QCoreApplication.translate("Agreement", "tie")
        else:
            result = "".join(answer_name(hierarchy, answer_of(w.senses, w.verdict, hierarchy, level)) for w in winners)
        rows.append([instance.form, instance.document, instance.passage, *answers, result])
    header = [
        QCoreApplication.translate("Agreement", "Connective"),
        QCoreApplication.translate("Agreement", "Document"),
        QCoreApplication.translate("Agreement", "Passage"),
        *found.distributions,
        QCoreApplication.translate("Agreement", "Gold"),
    ]
    return Table(QCoreApplication.translate("Agreement", "Answers"), header, rows)


def _with_share(count: int, total: int) -> tuple[int, float | None]:
    return count, round(100 * count / total, 1) if total else None
