"""The head verb phrase of English clauses, as the tense vector of Miltsakaki et al. (2005)."""

from dataclasses import dataclass

import numpy as np

from dclex_gui.arrays import Flags, Hashes, Ints, hash_strings
from dclex_gui.languages.arguments import Search, following, tagged
from dclex_gui.languages.english_words import among, is_past, stem
from dclex_gui.languages.pack import Kind
from dclex_gui.languages.tokens import Tokens

FORMS = {
    "have": ("HaveNotFound", "Has", "Have", "Had"),
    "be": ("BeNotFound", "BePresent", "BePast", "Been"),
    "head": ("HeadNotFound", "HeadPresent", "HeadPast", "HeadPastParticipal", "HeadPresentParticipal", "HeadBase"),
    "modal": ("ModalNotFound", "ModalFound"),
}
"""The paper's values, in its spelling. It has no name for the bare head that follows a modal."""

FINITE = ("VBD", "VBP", "VBZ", "MD")
_HEADS = {"VBP": 1, "VBZ": 1, "VBD": 2, "VBN": 3, "VBG": 4, "VB": 5}
_PRESENT, _PAST, _PARTICIPLE, _GERUND = 1, 2, 3, 4


@dataclass(frozen=True)
class VerbPhrases:
    vectors: Ints
    """For each clause, an index into each of `FORMS`."""
    firsts: Ints
    """The first verb of the phrase; token 0 where there is none."""
    heads: Ints
    negated: Flags

    def forms(self) -> dict[str, list[str]]:
        """The vectors by name, and the tenses that the paper's Tables 7, 9 and 11 read off them."""
        have, be, head, modal = self.vectors.T
        tenses = {
            "Modal": modal > 0,
            "Perfective": have > 0,
            "Progressive": (be > 0) & (head == _GERUND),
            "Simple Present": (be == _PRESENT) | (head == _PRESENT),
            "Simple Past": (be == _PAST) | (head == _PAST),
            "Non-Finite Participal": np.isin(head, (_PARTICIPLE, _GERUND)),
        }
        columns = zip(FORMS.items(), self.vectors.T.tolist(), strict=True)
        named = {name: [values[index] for index in column] for (name, values), column in columns}
        return named | {"tense": np.select(list(tenses.values()), list(tenses), "Tenseless").tolist()}


def verb_phrases(tokens: Tokens, clauses: Ints, others: Ints) -> VerbPhrases:
    """The main verb phrase in each token range of `clauses`, passing over a range of `others` that lies inside."""
    firsts = _first_verbs(tokens, clauses, others)
    words, count = tokens.words, len(clauses)
    forms = np.array([_HEADS.get(name, 0) for name in tokens.tag_names])[tokens.tag_ids]
    modal, bare, participle = tagged(tokens, "MD"), tagged(tokens, "VB", "VBP"), tagged(tokens, "VBN", "VBD")
    # A pronoun may stand inside the phrase, as in "had she known".
    solid = following(~tagged(tokens, "RB", "RBR", "PRP", "DT"))
    # The tagger takes every "'d" for "would", and the verb after it for an infinitive.
    short_d = words == hash_strings(["'d"])
    for verb in solid[np.flatnonzero(short_d) + 1]:
        participle[verb] |= is_past(tokens.word(verb))
    vectors, heads, done = np.zeros((count, 4), np.int64), firsts, np.zeros(count, np.int64)
    for _ in range(4):
        word, after = words[heads], solid[heads + 1]
        within = (heads > 0) & (after < clauses[:, 1])
        # "'s" is "has" before "been" or "got", and "'d" is "had" before a participle.
        short_has = (word == hash_strings(["'s"])) & np.isin(words[after], hash_strings(["been", "got", "had"]))
        short_had = short_d[heads] & participle[after]
        have = np.select(
            [among(word, "has") | short_has, among(word, "have"), among(word, "had") | short_had], [1, 2, 3]
        )
        is_have = within & (have > 0) & participle[after]
        is_be = (
            within & ~is_have & among(word, "is", "was", "been", "be") & (participle[after] | (forms[after] == _GERUND))
        )
        is_do = within & among(word, "do", "did") & bare[after]
        is_modal = modal[heads] & ~is_have
        be = np.select([among(word, "is"), among(word, "was"), among(word, "been")], [1, 2, 3])
        vectors[:, 0] = np.where(is_have, have, vectors[:, 0])
        vectors[:, 1] = np.where(is_be & (be > 0), be, vectors[:, 1])
        vectors[:, 3] |= is_modal
        done = np.where(is_do, np.where(among(word, "did"), _PAST, _PRESENT), done)
        heads = np.where(is_have | is_be | is_do | (is_modal & within & bare[after]), after, heads)
    head = np.where((heads > firsts) & participle[heads], _PARTICIPLE, forms[heads])
    head = np.where(vectors[:, 3].astype(bool) & bare[heads], _HEADS["VB"], head)
    vectors[:, 2] = np.where(done > 0, done, head)
    negation = following(among(words, "not"))[np.maximum(firsts - 1, clauses[:, 0])]
    return VerbPhrases(vectors, firsts, heads, (firsts > 0) & (negation < np.minimum(solid[heads + 1], clauses[:, 1])))


def head_stems(tokens: Tokens, heads: Ints) -> Hashes:
    """A hash of each head verb that is the same for all its forms; 0 where there is none."""
    _, examples, of = np.unique(tokens.words[heads], return_index=True, return_inverse=True)
    return hash_strings([stem(tokens.word(head)) for head in heads[examples]])[of]


def _first_verbs(tokens: Tokens, clauses: Ints, others: Ints) -> Ints:
    """The first finite verb that no *who* or *because* embeds; else any finite verb; else any verb."""
    search = Search(clauses, others)
    starts, ends, first = search.starts, search.ends, search.onward
    finite, verb = following(tagged(tokens, *FINITE)), following(tokens.kinds == Kind.VERB)
    opens = among(tokens.words, "opener") & ~tagged(tokens, "DT", "RB")
    # "after the war" embeds nothing, so a preposition counts only before a subject pronoun.
    opens &= ~among(tokens.words, "takes degree", "preposition") | np.roll(among(tokens.words, "subject"), -1)
    opener = following(opens)
    content = following(tagged(tokens, "PRP", "EX", "DT", "CD") | np.isin(tokens.kinds, (Kind.NOUN, Kind.VERB)))
    comma = following(tokens.kinds == Kind.CLAUSE_END)
    chosen = earliest = first(finite, starts)
    since = starts
    for _ in range(3):
        opening, later = first(opener, since), first(finite, chosen + 1)
        # An opener that leads the clause is its own connective, unless a comma sets off what it opens.
        embeds = (opening < chosen) & ((opening > content[starts]) | (comma[chosen] < later))
        since = np.where(embeds, chosen + 1, since)
        chosen = np.where(embeds, later, chosen)
    any_verb = first(verb, starts)
    chosen = np.where(chosen < ends, chosen, earliest)
    # "while reading what he wrote" is headed by its participle.
    leads = (any_verb == content[starts]) & (comma[any_verb] >= chosen)
    chosen = np.where((chosen < ends) & ~leads, chosen, any_verb)
    return np.where(chosen < np.minimum(ends, len(tokens) - 1), chosen, 0)
