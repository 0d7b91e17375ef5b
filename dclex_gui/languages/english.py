"""English."""

import numpy as np

from dclex_gui.arrays import Flags, Hashes, Ints, combine, hash_strings, stir
from dclex_gui.languages.arguments import Arguments, Search, following, tagged, years
from dclex_gui.languages.english_tags import tag
from dclex_gui.languages.english_verbs import FINITE, head_stems, verb_phrases
from dclex_gui.languages.english_words import among, split, unwrapped
from dclex_gui.languages.pack import Kind, Pack, Words
from dclex_gui.languages.tokens import Tokens

_NOUNS = ("NN", "NNS", "NNP", "NNPS")
_BEFORE_NOUNS = ("JJ", "JJR", "JJS", "CD", "POS", "HYPH")


class English(Pack):
    encoder = "google-bert/bert-base-uncased"

    def fold(self, text: str) -> str:
        return super().fold(unwrapped(text))

    def words(self, folded: str, written: str) -> Words:
        starts, ends, words = split(written)
        return Words.tagged(starts, ends, tag(words))

    def kind_of(self, tag: str) -> Kind:
        if tag.startswith("VB") or tag == "MD":
            return Kind.VERB
        if tag in (*_NOUNS, "PRP", "EX"):
            return Kind.NOUN
        if tag == ":":
            return Kind.CLAUSE_END
        return Kind.OTHER if tag[0].isalpha() and tag not in ("HYPH", "SYM") else Kind.MARK

    def unmarked_clause_ends(self, tokens: Tokens, after: Ints, limit: Ints) -> Ints:
        """The main clause begins with the subject of the next finite verb that nothing joins to the first."""
        finite = following(tagged(tokens, *FINITE))
        subjects = _subject_starts(tokens)
        joins = tagged(tokens, "CC", "WDT", "WP", "WRB") | among(tokens.words, "opener") & ~tagged(tokens, "DT")
        joined = joins | among(tokens.words, "reporting")
        first = following(tokens.kinds == Kind.VERB)[after]
        verb = np.where(tagged(tokens, "VBG", "VBN")[first] & (first <= after + 1), first, finite[after])
        verb = np.where(tagged(tokens, "WDT", "WP")[verb - 1], finite[verb + 1], verb)
        ends = limit
        for _ in range(3):
            previous, verb = verb, finite[verb + 1]
            # After an object pronoun it is an imperative: "if you see him tell him".
            imperative = among(tokens.words[verb - 1], "accusative")
            start = np.where(imperative, verb, subjects[verb])
            free = (start > previous) & ((start < verb) | imperative) & ~joined[start - 1] & ~joins[start]
            ends = np.where(free & (verb < limit) & (ends == limit), start, ends)
        # The tagger may have missed a verb ("when he cooks we eat"), but such a pronoun is always a subject.
        pronouns = among(tokens.words, "nominative") & ~np.roll(joined, 1)
        pronoun = following(pronouns)[np.where(among(tokens.words[after], "nominative"), after, first) + 1]
        return np.where((ends == limit) & (pronoun < limit), pronoun, ends)

    def modified(self, tokens: Tokens, starts: Ints, words: Hashes) -> Ints:
        def extended(begins: Ints, allowed: Flags, *classes: str) -> Ints:
            return begins - (allowed & among(tokens.words[begins - 1], *classes))

        begins = extended(starts, among(words, "takes period"), "period")
        measured = begins < starts
        numbers = tagged(tokens, "CD")
        for _ in range(4):
            begins = begins - (measured & (numbers[begins - 1] | among(tokens.words[begins - 1], "quantity")))
        # "the day after" and "all night before" are more often a noun and its own preposition.
        begins = np.where((begins == starts - 1) & ~tagged(tokens, "NNS")[starts - 1], starts, begins)
        for _ in range(2):
            begins = extended(begins, among(words, "takes degree") & ~measured, "degree")
            begins = extended(begins, among(words, "takes partial"), "partial")
            begins = extended(begins, among(words, "takes focus"), "focus")
        return begins

    def arguments(self, tokens: Tokens, clauses: Ints, others: Ints) -> Arguments:
        phrases = verb_phrases(tokens, clauses, others)
        dated = Search(clauses, others).first(_time_markers(tokens)) > 0
        return Arguments(dated, phrases.forms(), phrases.negated, head_stems(tokens, phrases.heads))

    def cues(self, tokens: Tokens, hosts: Ints, others: Ints) -> list[Hashes]:
        both = verb_phrases(tokens, np.concatenate([hosts, others]), np.concatenate([others, hosts]))
        host, other = stir((both.vectors @ 8 ** np.arange(4) + 1).astype(np.uint64)).reshape(2, -1)
        host_head, other_head = both.vectors[:, 2].reshape(2, -1)
        host_modal, other_modal = both.vectors[:, 3].reshape(2, -1)
        host_verb, other_verb = head_stems(tokens, both.heads).reshape(2, -1)
        host_not, other_not = both.negated.reshape(2, -1)
        first = both.firsts[: len(hosts)]
        subject = tokens.nouns_before[np.maximum(first, hosts[:, 0])] > tokens.nouns_before[hosts[:, 0]]
        plain = [
            Search(hosts, others).first(_time_markers(tokens)) > 0,
            (host_verb == other_verb) & (first > 0),
            host_not + 2 * other_not,
            host_not != other_not,
            subject + 2 * tagged(tokens, "VBG")[first] + 4 * (first == 0),
            host_head * 8 + other_head,
            host_modal * 2 + other_modal,
            both.vectors[len(hosts) :, 0] > 0,
        ]
        return [host, other, combine(host, other), *(stir(column.astype(np.uint64) + np.uint64(1)) for column in plain)]


def _time_markers(tokens: Tokens) -> Flags:
    """Years, months, days and phrases such as *last spring*."""
    marked = among(tokens.words, "time") | among(tokens.words, "period") & np.roll(among(tokens.words, "deictic"), 1)
    return marked | years(tokens)


def _subject_starts(tokens: Tokens) -> Ints:
    """For each token, where the noun phrase just before it begins; itself if there is none."""
    index = np.arange(len(tokens))
    noun, name, leading = tagged(tokens, *_NOUNS), tagged(tokens, "NNP", "NNPS"), tagged(tokens, "DT", "PRP$")
    inner = tagged(tokens, *_BEFORE_NOUNS)
    # A plural or a name mostly ends its phrase: "when it rains in Wales people stay in".
    compound = np.roll(tagged(tokens, "NN"), 1) & ~name | np.roll(name, 1) & name
    continues = (noun | inner) & np.roll(leading | inner, 1) | noun & compound
    continues |= tagged(tokens, "POS", "HYPH")
    of = tokens.words == hash_strings(["of"])
    continues |= of & np.roll(noun, 1) | np.roll(of, 1)
    phrase = np.maximum.accumulate(np.where(continues, 0, index))
    last = np.roll(np.maximum.accumulate(np.where(tagged(tokens, "RB"), 0, index)), 1)
    return np.where((noun | tagged(tokens, "PRP", "EX", "DT", "CD"))[last], phrase[last], index)
