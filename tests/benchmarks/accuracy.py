"""How right the models are, beside their baselines. Either of two gold senses counts as right."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np
from shared_corpora import labels_in, run_sections, scratch

from dclex_gui.corpus.instances import Document
from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.languages import connective_of, pack_for
from dclex_gui.learning.evaluation.cross_validation import evaluate
from dclex_gui.learning.evaluation.design import Design, Split
from dclex_gui.learning.partners import with_partners
from dclex_gui.lexicon.distributions import shares, total_variation
from dclex_gui.lexicon.runs import Settings
from dclex_gui.lexicon.senses import at_level
from dclex_gui.progress import quiet
from dclex_gui.workflows.classify import classify_instances, classify_text
from dclex_gui.workflows.estimate import estimate
from dclex_gui.workflows.importing import import_files


def tops(label):
    return [at_level(sense, 1) for sense in label.senses]


def human(labels):
    """The annotators' top-level distribution for each construction."""
    counts = defaultdict(Counter)
    for label in labels:
        counts[label.instance.construction].update(dict.fromkeys(tops(label)[:1], 1))
    return counts


def partnered(labels, lexicon):
    instances = with_partners([label.instance for label in labels], lexicon)
    return [replace(label, instance=instance) for label, instance in zip(labels, instances, strict=True)]


def dimlex(data):
    with scratch(empty=True) as project:
        import_files(project, [data / "lexicons" / "chinese_dimlex.xml"], quiet)
        return project.lexicon()


def shipped(data):
    labels = labels_in(data / "zh" / "ted38.tsv")
    commonest = defaultdict(Counter)
    for label in labels_in(data / "zh" / "ted16.tsv"):
        commonest[label.instance.connective][tops(label)[0]] += 1
    counts = human(labels)
    hard = np.array([max(c.values()) < 0.9 * c.total() for c in (counts[x.instance.construction] for x in labels)])
    with scratch() as project:
        lexicon = project.lexicon()

        def baseline(connective):
            entry = lexicon.by_connective.get(connective)
            seen = commonest[connective].most_common(1)
            return seen[0][0] if seen else at_level(entry.sense, 1) if entry else "Expansion"

        right = np.array([baseline(label.instance.connective) in tops(label) for label in labels])
        print(f"{len(labels)} instances, {hard.sum()} in constructions whose commonest sense is under 90%")
        print(f"commonest sense in ted16, else assigned: {right.mean():.3f}; on those, {right[hard].mean():.3f}")
        right = np.array([counts[x.instance.construction].most_common(1)[0][0] in tops(x) for x in labels])
        print(f"commonest sense in ted38 itself (an oracle): {right.mean():.3f}; on those, {right[hard].mean():.3f}")
        for model in ("fast", "encoder"):
            result = classify_instances(project, [label.instance for label in labels], model=model)
            right = np.array([sense in tops(label) for sense, label in zip(result.predicted, labels, strict=True)])
            confidence = result.probabilities.max(axis=1)
            error = np.abs(np.bincount(np.minimum(confidence * 10, 9).astype(int), right - confidence)).sum() / len(
                right
            )
            print(
                f"{model}: {right.mean():.3f}; on those, {right[hard].mean():.3f}; calibration error {error:.3f}",
                flush=True,
            )


def report(name, evaluation):
    for model, outcome in evaluation.outcomes.items():
        a = outcome.accuracy
        cosine = "" if outcome.cosine is None else f", cosine {outcome.cosine:.3f}"
        print(f"{name}, {model}: {a.share:.3f} ({a.right}/{a.total}, {a.low:.3f} to {a.high:.3f}){cosine}", flush=True)


def unseen_connectives(data, models=("fast", "encoder"), own=False):
    labels = labels_in(data / "zh" / "ted16.tsv", data / "zh" / "ted38.tsv")
    with scratch() as project:
        lexicon = project.lexicon() if own else dimlex(data)
    evaluation = evaluate(lexicon, partnered(labels, lexicon), Design(models, Split.CONNECTIVES))
    report("our lexicon" if own else "Chinese DiMLex", evaluation)


def paper_models(data):
    unseen_connectives(data, ("m0", "m1", "m2", "m3", "m4"))
    unseen_connectives(data, ("m0", "m1", "m2", "m3", "m4", "fast", "encoder"), own=True)


def finding(folder, language):
    """F1 on each part's offsets, with the spaces between Chinese words removed."""
    counts = {"as annotated": np.zeros(3), "with the annotators' unmarked partners counted right": np.zeros(3)}
    with scratch() as project:
        for path in sorted((folder / "ann").iterdir()):
            (document,) = read_documents(path, language)
            text, gold = document.text, explicit_spans(path)
            instances = with_partners(list(document.instances), project.lexicon())
            completed = gold | {(i.start + a, i.start + b) for i in instances if i.annotated_as for a, b in i.parts}
            kept = np.array([pack_for(language).spaced or char != " " for char in text])
            before = np.concatenate([[0], kept.cumsum()])
            result = classify_text(project, "".join(np.array(list(text))[kept]), language=language)
            found = {(i.start + a, i.start + b) for i in map(result.instance, range(len(result))) for a, b in i.parts}
            for total, spans in zip(counts.values(), (gold, completed), strict=True):
                spans = {(before[a], before[b]) for a, b in spans if b < len(before)}
                total += len(found & spans), len(found), len(spans)
    for name, (both, found, gold) in counts.items():
        print(f"{folder.name}, {name}: F1 {2 * both / (found + gold):.3f}, P {both / found:.3f}, R {both / gold:.3f}")


def explicit_spans(path):
    rows = (line.split("|") for line in path.read_text(encoding="utf-8-sig").splitlines())
    fields = (row[1] for row in rows if row[0] == "Explicit" and row[1])
    return {tuple(map(int, span.split(".."))) for field in fields for span in field.split(";")}


def hidden_labels(data):
    path = data / "zh" / "ted38.tsv"
    with scratch() as project:
        lexicon = project.lexicon()
        top = lexicon.hierarchy.children()
        truth = {c: n for c, n in human(partnered(labels_in(path), lexicon)).items() if n.total() > 10}
        hidden = project.corpora.add(
            "ted38", "zh", (Document(d.name, d.text, d.instances) for d in read_documents(path))
        )

        def distance(name, distribution_of):
            gaps = [
                total_variation(shares(distribution_of(one), top), [counts[sense] / counts.total() for sense in top])
                for one, counts in truth.items()
            ]
            print(f"{name}: mean total variation {np.mean(gaps):.3f} over {len(gaps)} constructions", flush=True)

        def assigned(source, construction):
            """A pair that a lexicon lacks takes its first part's sense. With none, every sense is as likely."""
            for key in (construction.connective.key, *construction.connective.parts):
                entry = source.by_connective.get(connective_of(key, "zh"))
                if entry and entry.sense:
                    return {entry.sense: 1}
            return dict.fromkeys(top, 1 / len(top))

        other = dimlex(data)
        distance("Chinese DiMLex's assigned senses", lambda one: assigned(other, one))
        distance("our assigned senses", lambda one: assigned(lexicon, one))
        for model in ("fast", "encoder", "m4"):
            if model == "m4":
                # It ships no weights, so it trains on the other talks.
                import_files(project, [data / "zh" / "ted16.tsv"], quiet)
            run = estimate(project, Settings(model, (hidden.id,)))
            distance(model, lambda one, run=run: run.evidence(*one).distribution)


def coverage(data):
    labels = labels_in(data / "zh" / "ted38.tsv")
    with scratch() as project:
        listed = project.lexicon().by_connective
    forms = Counter(label.instance.connective for label in labels)
    covered = sum(count for form, count in forms.items() if form in listed)
    print(f"{covered / len(labels):.1%} of instances, {sum(f in listed for f in forms)} of {len(forms)} forms")


def english(data, models=("fast", "encoder", "maxent")):
    with scratch() as project:
        lexicon = project.lexicon()
    labels = partnered(labels_in(data / "en" / "gum.tsv"), lexicon)
    report("all connectives", evaluate(lexicon, labels, Design(models)))
    report("while", evaluate(lexicon, labels, Design(models, level=2, connective="while")))
    report("since", evaluate(lexicon, labels, Design(models, senses="(T,C)", connective="since")))


if __name__ == "__main__":
    run_sections(
        __doc__,
        {
            "coverage": coverage,
            "shipped": shipped,
            "finding": lambda data: [finding(data / "zh" / "ted38", "zh"), finding(data / "en" / "gum-dev", "en")],
            "hidden-labels": hidden_labels,
            "unseen-connectives": unseen_connectives,
            "paper-models": paper_models,
            "english": english,
        },
    )
