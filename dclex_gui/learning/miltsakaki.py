"""The features of Miltsakaki et al. (2005), section 4. Arg2 is whichever unit hosts the connective."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dclex_gui.arrays import Flags, Ints, hash_strings
from dclex_gui.corpus.batch import hull, tokenize_passages
from dclex_gui.corpus.instances import Instance, Placement, Span, rows_by_language
from dclex_gui.languages.pack import Kind
from dclex_gui.languages.tokens import Tokens

_BATCH = 1000


def features(instances: Sequence[Instance]) -> list[dict[str, str]]:
    """Each instance's features by name, such as `Arg1 have`: as many of them as its language's pack can tell."""
    found: dict[int, dict[str, str]] = {}
    for numbers in rows_by_language(instances).values():
        for at in range(0, len(numbers), _BATCH):
            batch = numbers[at : at + _BATCH]
            found.update(zip(batch, _features([instances[number] for number in batch]), strict=True))
    return [found[number] for number in range(len(instances))]


def arguments(instance: Instance) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
    """Arg1 and Arg2. The first part of a pair, such as *if…then*, decides which unit is the host."""
    if instance.placement == Placement.POSTPOSED:
        return instance.unit1, instance.unit2
    return instance.unit2, instance.unit1


def _features(instances: Sequence[Instance]) -> list[dict[str, str]]:
    tokens, offsets = tokenize_passages(instances)
    tokens, pack = _retagged(tokens, instances, offsets.tolist()), tokens.pack
    extents = [list(map(hull, arguments(instance))) for instance in instances]
    ranges = _ranges(tokens, np.array(extents) + offsets[:, None, None])
    arg1, arg2 = pack.arguments(tokens, ranges[:, 0], ranges[:, 1]), pack.arguments(tokens, ranges[:, 1], ranges[:, 0])

    columns = {f"Arg1 {name}": values for name, values in arg1.forms.items()}
    columns |= {f"Arg2 {name}": values for name, values in arg2.forms.items()}
    columns["Arg2 time marker"] = _yes_or_no(arg2.dated)
    columns["Arg2 placement"] = [instance.placement.value for instance in instances]
    if arg1.verbs is not None and arg2.verbs is not None:
        columns["Same verb"] = _yes_or_no((arg1.verbs == arg2.verbs) & (arg1.verbs != 0))
    if arg1.negated is not None and arg2.negated is not None:
        columns["Single not"] = _yes_or_no(arg1.negated != arg2.negated)
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _retagged(tokens: Tokens, instances: Sequence[Instance], offsets: Sequence[int]) -> Tokens:
    """With gold tags where there are any, and the connective blanked: 不但 negates nothing, *provided* is no head."""
    names, ids, words = list(tokens.tag_names), tokens.tag_ids.copy(), tokens.words.copy()
    placed = list(zip(instances, offsets, strict=True))
    gold = [(offset + start, tag) for instance, offset in placed for start, _, tag in instance.tags]
    names += sorted({tag for _, tag in gold} - {*names})
    numbers = {name: number for number, name in enumerate(names)}
    tagged = tokens.token_at[tokens.in_folded(np.array([start for start, _ in gold], np.int64))]
    ids[tagged] = [numbers[tag] for _, tag in gold]
    kinds = tokens.kinds.copy()
    is_word = kinds < Kind.MARK
    kinds[is_word] = np.array([tokens.pack.kind_of(name) if name else Kind.OTHER for name in names])[ids[is_word]]
    parts = [(offset + start, offset + end) for instance, offset in placed for start, end in instance.parts]
    for start, end in _ranges(tokens, np.array(parts, np.int64).reshape(-1, 2)).tolist():
        ids[start:end], words[start:end], kinds[start:end] = numbers[""], 0, Kind.OTHER
    return replace(tokens, words=words, kinds=kinds, tag_names=names, tag_ids=ids, tags=hash_strings(names)[ids])


def _ranges(tokens: Tokens, spans: Ints) -> Ints:
    return tokens.covering(tokens.in_folded(spans))


def _yes_or_no(flags: Flags) -> list[str]:
    return ["yes" if flag else "no" for flag in flags]
