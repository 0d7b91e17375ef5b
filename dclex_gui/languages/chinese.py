"""Chinese, in either script."""

import threading
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Flags, Hashes, Ints
from dclex_gui.languages.arguments import Arguments, Search, listed, tagged, years
from dclex_gui.languages.pack import Kind, Pack, Words
from dclex_gui.languages.tokens import Tokens

_LOADING = threading.Lock()


class Chinese(Pack):
    spaced = False
    encoder = "google-bert/bert-base-chinese"
    encoder_layers = 4
    encoder_reach = 12
    clause_marks = "，,；;：:—﹐﹔"
    sentence_marks = "。.．｡！!？?﹒"

    @cached_property
    def _converter(self) -> Any:
        import opencc

        return opencc.OpenCC("t2s")

    @cached_property
    def _vocabulary(self) -> "_Vocabulary":
        with _LOADING:
            return _shared_vocabulary(self.word_list("run-on-words"))

    def fold(self, text: str) -> str:
        # opencc stops at a NUL, and leaves 接著 and 藉著 alone.
        simplified: str = self._converter.convert(text.replace("\0", " "))
        return simplified.replace("著", "着").replace("藉", "借")

    def words(self, folded: str, written: str) -> Words:
        return self._vocabulary.words(folded)

    def kind_of(self, tag: str) -> Kind:
        if tag in ("v", "vd", "vg", "vi", "a", "i", "l", "z"):
            return Kind.VERB
        if tag[0] in "nr" or tag in ("vn", "eng", "j"):
            return Kind.NOUN
        return Kind.MARK if tag == "x" else Kind.OTHER

    def inner_marks(self, codes: NDArray[np.uint32], starts: Ints, words: Hashes) -> Flags:
        """A half-width mark counts, but not inside Latin words or numbers (3.5, 1,000) or a run of dots."""
        initials = codes[starts]
        half_width = np.flatnonzero((initials == ord(".")) | (initials == ord(",")) | (initials == ord(":")))
        padded = np.append(codes, 10)
        before, after = padded[starts[half_width] - 1], padded[starts[half_width] + 1]
        inner = np.zeros(len(starts), bool)
        inner[half_width] = (before > 32) & (before < 128) & (after > 32) & (after < 128)
        return inner

    def arguments(self, tokens: Tokens, clauses: Ints, others: Ints) -> Arguments:
        """Aspect markers stand in for tense, and the first verb that is no modal for the head."""
        first, modals = Search(clauses, others).first, listed(tokens, "modals")
        return Arguments(
            dated=first(years(tokens) | tagged(tokens, "t") | listed(tokens, "time")) > 0,
            forms={
                "aspect": [tokens.word(marker) or "AspectNotFound" for marker in first(listed(tokens, "aspect"))],
                "modal": ["ModalFound" if modal else "ModalNotFound" for modal in first(modals)],
            },
            negated=first(listed(tokens, "negation")) > 0,
            verbs=tokens.words[first(tagged(tokens, "v") & ~modals)],
        )

    def search_keys(self, form: str) -> list[str]:
        from pypinyin import lazy_pinyin

        return ["".join(lazy_pinyin(self.fold(form)))]

    def reading(self, form: str) -> str:
        from pypinyin import Style, lazy_pinyin

        return "".join(lazy_pinyin(self.fold(form), style=Style.TONE))

    def join(self, one: str, other: str) -> str:
        return "，" if one[-1:].isalnum() and other[:1].isalnum() else ""


class _Vocabulary(dict[str, int]):
    """Each word met so far, with its length and tag in one number.

    jieba's tags come from its dictionary, whatever the context, and looking them up here is three times as fast.
    """

    _MOST_WORDS = 300_000

    def __init__(self, run_on: Iterable[str]) -> None:
        import rjieba

        # Importing it has loaded a segmenter already. A second would take as long again, with the GIL held.
        self._jieba = rjieba
        self._tags: dict[str, int] = {}
        self._learning = threading.Lock()
        # Its dictionary runs some linking words into the next one (才能 for 才 + 能), which would hide them.
        for word in run_on:
            self._jieba.add_word(word, 0, None)

    def words(self, folded: str) -> Words:
        # Guessing unknown words glues 2.9% of connectives to a neighbour; the dictionary alone, 1.1%.
        words = self._jieba.cut(folded, False)
        lengths, tags = np.divmod(np.fromiter(map(self.__getitem__, words), np.int64, len(words)), 256)
        ends = lengths.cumsum()
        return Words(ends - lengths, ends, list(self._tags), tags)

    def __missing__(self, word: str) -> int:
        tag = self._jieba.tag(word, False)[0][1]
        with self._learning:
            if len(self) > self._MOST_WORDS:
                self.clear()
            self[word] = number = len(word) * 256 + self._tags.setdefault(tag, len(self._tags))
        return number


# Once for the process, since the segmenter takes no new word while another thread is using it.
_shared_vocabulary = cache(_Vocabulary)
