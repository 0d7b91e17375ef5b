"""Re-estimating every construction's distribution, and keeping a run up to date afterwards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from dclex_gui.corpus.sample import Sample, joined, numbered
from dclex_gui.corpus.units import meets_paper_criteria_as_given
from dclex_gui.errors import DclexError
from dclex_gui.learning.reservoir import Reservoir
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.runs import Profile, Run, RunInfo, Settings
from dclex_gui.progress import Progress, portion, quiet
from dclex_gui.project.corpora import Corpus
from dclex_gui.project.history import now
from dclex_gui.project.project import Project
from dclex_gui.workflows.evidence import Weighing, keeps_sentences, weighed_run
from dclex_gui.workflows.scoring import Scorer


def estimate(project: Project, settings: Settings, progress: Progress = quiet) -> Run:
    """Find and sample the instances of the corpora, weigh them, and store the result as a new run."""
    corpora = [corpus for corpus in project.corpora.all() if corpus.id in settings.corpora or not settings.corpora]
    if not corpora:
        raise DclexError(f"{project.path.name} has no corpus to estimate from. Import a text or a corpus table first.")
    settings = replace(settings, corpora=tuple(corpus.id for corpus in corpora))
    stamp = project.runs.stamp
    scorer = Scorer(project, settings.model, progress)
    weighing = Weighing(scorer, None)
    reservoir = Reservoir(settings.per_construction, settings.seed, {*weighing.labels, *weighing.repairs})
    filtered: Counter[Connective] = Counter()
    total, done = max(sum(corpus.characters for corpus in corpora), 1), 0
    marked: set[int] = set()
    for corpus in corpora:
        reading = portion(progress, 0.85 * done / total, 0.85 * (done := done + corpus.characters) / total)
        filtered += _read(scorer, corpus, settings, reservoir, marked, reading)
    samples = _rescored(scorer, reservoir.samples(), progress)
    profiles = {connective: Profile({}, count) for connective, count in filtered.items()}
    for weighed in weighing.weigh(samples, settings.corpora, portion(progress, 0.85, 0.95)):
        profiles[weighed.connective] = weighing.profile(weighed, filtered[weighed.connective])
    names = ", ".join(corpus.name for corpus in corpora)
    if not any(profile.positions for profile in profiles.values()):
        advice = "Check its language and encoding" if scorer.lexicon.entries else "Import or add some entries first"
        raise DclexError(f"None of the lexicon's connectives was found in {names}. {advice}.")
    earlier = project.runs.all()
    run = Run(RunInfo(names, settings, now()), {one: it for one, it in profiles.items() if it.positions or it.filtered})
    run = project.runs.add(run, samples, stamp, portion(progress, 0.95, 1))
    for info in earlier:
        if replace(info.settings, per_construction=None, seed=0) == replace(settings, per_construction=None, seed=0):
            project.runs.drop_samples(info.id)
    return run


def corpus_ids(project: Project, names: Sequence[str]) -> tuple[int, ...]:
    """The corpora with these names. A file's path, or its name without extensions, does too."""
    corpora, ids = project.corpora.all(), []
    for name in names:
        short = PurePath(name).name
        named = [one for one in corpora if one.name == name] or [
            one for one in corpora if one.name == short or one.name.startswith(f"{short}.")
        ]
        if not named:
            known = ", ".join(corpus.name for corpus in corpora) or "none"
            raise DclexError(f"{project.path.name} has no corpus called {name}; it has {known}.")
        ids += [corpus.id for corpus in named]
    return tuple(ids)


def refresh(project: Project, run: Run, progress: Progress = quiet) -> Run:
    """`run` with the labels, repairs and edits made since. Only the connectives that they touch are weighed again."""
    stamp, stale = project.runs.stamp, project.runs.stale(run.info.id)
    if stale != set() and keeps_sentences(project, run.info):
        weighing, weighed = weighed_run(project, run.info, stale, progress)
        # A connective whose only instance was a repair, now undone, has nothing left to weigh.
        profiles = {
            one: Profile({}, _filtered(project, run, one)) for one in stale or run.profiles if one in run.profiles
        }
        for one in weighed:
            profiles[one.connective] = weighing.profile(one, _filtered(project, run, one.connective))
        project.runs.update(run.info.id, profiles.items(), stamp)
    return project.run(run.info.id) or run


def _filtered(project: Project, run: Run, connective: Connective) -> int:
    profile = project.runs.estimated(run.info.id, connective)
    return profile.filtered if profile else 0


def _read(
    scorer: Scorer, corpus: Corpus, settings: Settings, reservoir: Reservoir, marked: set[int], progress: Progress
) -> Counter[Connective]:
    """Pass a corpus's instances to `reservoir`, and count the matches that were no connectives.

    `marked` collects the ids that files mark, so that one counts once however many annotators' files have it.
    """
    connectives = scorer.finder(corpus.language).matcher.connectives
    rejected = np.zeros(len(connectives), np.int64)
    for block in scorer.scan(corpus, progress, settings.paper_criteria):
        reservoir.add(block.sample, connectives, block.which)
        rejected += np.bincount(block.rejected, minlength=len(rejected))
    for instances in scorer.project.corpora.instances(corpus.id):
        new = {one.id: one for one in instances if one.id not in marked}
        marked.update(new)
        if chosen := [one for one in new.values() if not settings.paper_criteria or meets_paper_criteria_as_given(one)]:
            chosen, sample = scorer.given(chosen)
            reservoir.add(sample, *numbered(chosen))
    return +Counter(dict(zip(connectives, rejected.tolist(), strict=True)))


def _rescored(scorer: Scorer, samples: Mapping[Connective, Sample], progress: Progress) -> dict[Connective, Sample]:
    """The slower models see only the sample, which the fast one helped to draw."""
    result = dict(samples)
    if scorer.model == "fast":
        return result
    for language in {connective.language for connective in samples}:
        connectives: Sequence[Connective] = [one for one in samples if one.language == language]
        instances = []
        for connective in connectives:
            progress("Reading the sample", None)
            instances += [scorer.project.corpora.instance(row, connective) for row in samples[connective].rows]
        whole, at = scorer.rescored(instances, joined([samples[one] for one in connectives])), 0
        for connective in connectives:
            result[connective] = whole.take(slice(at, at := at + len(samples[connective])))
    return result
