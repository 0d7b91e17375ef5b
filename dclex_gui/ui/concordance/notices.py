"""What the concordance says about its rows, or about having none."""

from PySide6.QtCore import QCoreApplication

from dclex_gui.ui.concordance.subjects import Found, Listed
from dclex_gui.ui.names import sense_name
from dclex_gui.ui.session import Session
from dclex_gui.workflows.concordance import Concordance
from dclex_gui.workflows.labelling import is_evidence


def notice_for(session: Session, subject: Found | Listed | None, concordance: Concordance | None) -> str:
    if subject is None:
        return QCoreApplication.translate("Concordance", "Choose a connective, or click a bar, to read its sentences.")
    if concordance is None:
        return ""
    origin = _origin_of_found(session, concordance) if isinstance(subject, Found) else _origin_of_listed(concordance)
    return " ".join(filter(None, (origin, _about_filters(session, concordance))))


def _origin_of_found(session: Session, concordance: Concordance) -> str:
    run, lines = session.run, concordance.lines
    if not lines.model_written:
        if len(lines):
            return ""
        return QCoreApplication.translate("Concordance", "This run found none. Add a corpus and re-estimate.")
    if run and not run.info.credit:
        cause = QCoreApplication.translate("Concordance", "This run no longer keeps its sentences: re-estimate.")
    else:
        cause = QCoreApplication.translate("Concordance", "Add a corpus and re-estimate to read and label real ones.")
    if len(lines):
        return QCoreApplication.translate("Concordance", "Model-written examples, not evidence.") + " " + cause
    return QCoreApplication.translate("Concordance", "No sentences to show.") + " " + cause


def _origin_of_listed(concordance: Concordance) -> str:
    if not len(concordance.lines):
        return QCoreApplication.translate("Concordance", "No sentences to show.")
    if is_evidence(concordance.lines.instance(0)):
        return ""
    return QCoreApplication.translate("Concordance", "These sentences cannot be labelled or repaired here.")


def _about_filters(session: Session, concordance: Concordance) -> str:
    if not len(concordance.lines):
        return ""
    query = concordance.query
    if not len(concordance.shown) and query.sense and not query.text and query.labelled is None:
        return QCoreApplication.translate("Concordance", "None has this sense; choose “Any sense” to read them.")
    if not len(concordance.shown):
        return QCoreApplication.translate("Concordance", "No sentence matches. Loosen the filters.")
    if concordance.runners_up and query.sense:
        return QCoreApplication.translate(
            "Concordance", "{sense} is never the likeliest sense here; these sentences give it its share."
        ).format(sense=sense_name(session.lexicon.hierarchy, query.sense))
    return ""
