import gzip
import textwrap
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.errors import DclexError
from dclex_gui.formats import corpus_files, docx
from dclex_gui.formats.corpus_files import read_documents, read_file, read_running_text
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.running_text import unwrapped

CHINESE = "雖然昨天晚上下了很大的雨，但是今天早上的路已經乾了。因為孩子們都想出門，所以我們決定去河邊走一走。" * 3
ENGLISH = (
    "Although the river had risen in the night, the path was dry, and so we walked on until the light failed. " * 4
)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def pipe_line(text, connective, arg1, arg2, sense, kind="Explicit"):
    def spans(*pieces):
        return ";".join(f"{text.index(piece)}..{text.index(piece) + len(piece)}" for piece in pieces)

    fields = [""] * 34
    fields[:2], fields[8], fields[14], fields[20] = (kind, spans(*connective)), sense, spans(arg1), spans(arg2)
    return "|".join(fields) + "\n"


def summary(document):
    return [(label.instance.connective.key, label.instance.position, *label.senses) for label in document.labels]


@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_pipe_files(tmp_path, mark, newline):
    text = mark + "早安 。\n雖然 很 累 ， 但是 開心 。\n所以 ， 繼續 走 。\n到 家 的 時候 ， 天 黑 了 。\n"
    lines = [
        pipe_line(text, ["雖然", "但是"], "很 累", "開心", "Comparison"),
        pipe_line(text, ["所以"], "開心", "繼續 走", "Contingency"),
        pipe_line(text, ["所以"], "開心", "繼續 走", "Temporal"),
        pipe_line(text, [], "早安", "很 累", "Expansion", "Implicit"),
        pipe_line(text, ["的 時候"], "天 黑 了", "到 家", "Temporal"),
    ]
    write(tmp_path / "talks/raw/1.txt", text.replace("\n", newline))
    write(tmp_path / "talks/ann/1.txt", "".join(lines).replace("\n", newline))
    write(tmp_path / "talks/rels/1.rels", RELS)
    [document] = read_documents(tmp_path / "talks")
    assert document.text == text
    assert summary(document) == [
        ("虽然…但是", "pair", "Comparison"),
        ("所以", "opening", "Contingency", "Temporal"),
        ("的时候", "first", "Temporal"),
    ]
    opening = document.instances[1]
    assert opening.passage == "雖然 很 累 ， 但是 開心 。\n所以 ， 繼續 走 。"
    assert text[opening.start :].startswith(opening.passage)
    assert opening.text(opening.unit2) == "所以 ， 繼續 走"
    assert document.labels[0].annotator == "talks"


def test_bad_pipe_lines_are_listed(tmp_path):
    text = "We ate, and we slept."
    good = pipe_line(text, ["and"], "We ate", "we slept", "Expansion")
    lines = good + good.replace("8..11", "80..83") + good.replace("8..11", "6..7") + "Explicit|1..2\n"
    path = write(tmp_path / "ann/a", lines)
    with pytest.raises(DclexError, match="text is missing"):
        list(read_documents(path))
    write(tmp_path / "raw/a", text)
    [document] = read_file(path, "a", reading := Reading())
    assert len(document.instances) == 1
    assert sorted(reason.partition(":")[0] for reason in reading.left_out) == ["a, line 2", "a, line 3", "a, line 4"]


def conllu(*sentences):
    """Each token is `form/tag/misc`."""
    lines = ["# newdoc id = walk"]
    for sentence in sentences:
        for number, token in enumerate(sentence.split(), 1):
            form, tag, misc = [*token.split("/"), "_", "_"][:3]
            lines.append(f"{number}\t{form}\t_\t_\t{tag}\t_\t0\t_\t_\t{misc}")
        lines.append("")
    return "\n".join(lines)


def test_conllu_with_gold_tags(tmp_path):
    but = "PDTB=Explicit:Comparison.Contrast:but:4:1-3:5-6;Implicit:Temporal:then:_:1-3:4-6"
    text = conllu("It/PRP rained/VBD/SpaceAfter=No ./.", f"But/CC/{but} we/PRP left/VBD", "Good/JJ")
    text = text.replace(
        "1\tIt", "1-2\tItrained\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n0.1\tx\t_\t_\t_\t_\t_\t_\t_\t_\n1\tIt"
    )
    [document] = read_documents(write(tmp_path / "c.conllu.gz", gzip.compress(text.encode())))
    [instance] = document.instances
    assert (document.name, summary(document)) == ("walk", [("but", "opening", "Comparison.Contrast")])
    assert instance.passage == "Itrained.\nBut we left"
    assert [(instance.passage[a:b], tag) for a, b, tag in instance.tags][-2:] == [("we", "PRP"), ("left", "VBD")]


def test_conllu_without_relations_is_text(tmp_path):
    assert (
        read_running_text(write(tmp_path / "c.conllu", conllu("We ate/V/SpaceAfter=No .", "Yes"))) == "We ate.\nYes\n"
    )


RELS = "doc\tunit1_toks\tunit2_toks\ts1_toks\ts2_toks\tunit1_sent\tunit2_sent\trel_type\tlabel\n" + "".join(
    "\t".join(row) + "\n"
    for row in [
        ("walk", "1-4", "5-7", "1-7", "1-7", *["Because it rained , we left ."] * 2, "explicit", "contingency.cause"),
        ("walk", "5-7", "8-11", "1-7", "8-11", "Because it rained , we left .", "Yonder we sat .", "explicit", "x"),
        ("walk", "1-4", "8-11", "1-7", "8-11", "Because it rained , we left .", "Yonder we sat .", "implicit", "y"),
    ]
)


def test_rels_looks_connectives_up_and_says_so(tmp_path):
    lines = RELS.replace("\tx\n", "\ttemporal\n")
    [document] = read_file(write(tmp_path / "d.rels", lines), "d.rels", reading := Reading())
    assert document.text == "Because it rained , we left .\nYonder we sat .\n"
    assert summary(document) == [("because", "first", "contingency.cause")]
    assert reading.left_out == ["d.rels, line 3: no known connective was found in its units."]
    assert "looked up" in reading.notes[0]


def test_rels_takes_connectives_from_the_file_beside_it(tmp_path):
    write(tmp_path / "d.rels", RELS)
    write(tmp_path / "d.conllu", conllu("Because/_/Conn=B-conn it rained , we left .", "Yonder/_/Conn=B-conn we sat ."))
    [document] = read_documents(tmp_path)
    assert summary(document) == [("because", "first", "contingency.cause"), ("yonder", "opening", "x")]


@given(st.sampled_from(["d.rels", "c.conllu", "ann/a"]), st.data())
def test_damaged_treebank_files_never_crash(tmp_path_factory, name, data):
    text = "We ate, and we slept."
    whole = {
        "d.rels": RELS,
        "c.conllu": conllu("We ate and/CC/PDTB=Explicit:Expansion:and:3:1-2:4-5 we slept"),
        "ann/a": pipe_line(text, ["and"], "We ate", "we slept", "Expansion"),
    }[name]
    at = data.draw(st.integers(0, len(whole)))
    damaged = whole[:at] + data.draw(st.text("09-.,;:|\t\n ", max_size=3)) + whole[at + data.draw(st.integers(0, 3)) :]
    folder = tmp_path_factory.getbasetemp() / "damaged"
    write(folder / "raw/a", text)
    with suppress(DclexError):
        for document in read_documents(write(folder / name, damaged), "en", "utf-8"):
            assert all(document.text[one.start :].startswith(one.passage) for one in document.instances or ())


def word_file(path, body, prologue=""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f'{prologue}<w:document xmlns:w="urn:w">{body}</w:document>')
    return path


def test_word_documents_with_tracked_changes(tmp_path):
    body = (
        "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>雖</w:t></w:r><w:ins><w:r><w:t>然</w:t></w:r></w:ins>"
        "<w:moveFrom><w:r><w:t>舊</w:t></w:r></w:moveFrom><w:r><w:t>很累</w:t></w:r></w:p><w:p><w:t>好</w:t></w:p>"
    )
    assert read_running_text(word_file(tmp_path / "a.docx", body)) == "雖然很累\n好\n"


def test_limits(tmp_path, monkeypatch):
    with pytest.raises(DclexError, match="levels deep"):
        read_running_text(word_file(tmp_path / "a.docx", "<w:p>" * 300 + "</w:p>" * 300))
    with pytest.raises(DclexError, match="document type"):
        read_running_text(word_file(tmp_path / "a.docx", "<w:t>&e;</w:t>", '<!DOCTYPE d [<!ENTITY e "x">]>'))
    monkeypatch.setattr(docx, "LARGEST_UNPACKED", 100)
    with pytest.raises(DclexError, match="unpacks"):
        read_running_text(word_file(tmp_path / "a.docx", "<w:p/>" * 50))
    monkeypatch.setattr(corpus_files, "LONGEST_LINE", 100)
    with pytest.raises(DclexError, match="line of more than"):
        read_running_text(write(tmp_path / "a.conllu", "# " + "a" * 200))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "no text"),
        ("a.txt", b" \n\n", "no text"),
        ("a.txt", bytes(range(256)) * 20, "not a text file"),
        ("a.txt.gz", gzip.compress(ENGLISH.encode())[:40], "damaged"),
        ("a.docx", b"plain words", "not a Word document"),
        ("a.pdf", b"%PDF-1.4", "no corpus format"),
        ("a.conllu", b"1\tword\n", "line 1"),
        ("a.rels", b"doc\tunit1_toks\n", "no unit2_toks"),
        ("a.txt", None, "does not exist"),
    ],
    ids=range(9),
)
def test_bad_files_are_refused_by_name(tmp_path, name, content, cause):
    path = tmp_path / name if content is None else write(tmp_path / name, content)
    with pytest.raises(DclexError, match=f"{name}.*{cause}"):
        read_running_text(path)


def test_large_text_streams_in_pieces_of_one_name(tmp_path):
    text = "沒有標點的長句" * 200_000
    pieces = list(read_documents(write(tmp_path / "a.txt.gz", gzip.compress(text.encode(), 1))))
    assert len(pieces) > 1
    assert {piece.name for piece in pieces} == {"a.txt.gz"}
    assert "".join(piece.text for piece in pieces) == text


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("paragraph", "width"), [(CHINESE, 22), (ENGLISH.strip(), 60)], ids=["zh", "en"])
@given(size=st.integers(300, 900))
def test_wrapped_lines_are_joined_wherever_the_pieces_end(paragraph, width, newline, size):
    lines = textwrap.wrap(paragraph, width)
    text = newline.join(["Title", *lines, "", *lines, "", *lines])
    joined = (" " * len(newline)).join(lines)
    pieces = [text[at : at + size] for at in range(0, len(text), size)]
    assert "".join(unwrapped(pieces)) == newline.join(["Title", joined, "", joined, "", joined])


@pytest.mark.parametrize(
    "text",
    [
        "今天的天氣真的非常好。\n我們決定一起去河邊走。\n" * 9,
        "大家好\n今天我想和各位談一談我的故事\n那是十年前\n我剛剛畢業的時候\n好嗎？\n" * 9,
        f"Heading\n{ENGLISH}\n" * 9,
    ],
    ids=["sentences", "subtitles", "paragraphs"],
)
def test_other_line_breaks_stay(text):
    assert "".join(unwrapped([text])) == text
