import re
import shutil
import subprocess

import pyqtgraph as pg
import pytest
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from dclex_gui.errors import DclexError
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.senses import shipped_hierarchy
from dclex_gui.ui.publish.figures import add_figure_actions, copy_figure, save_figure, write_figure
from dclex_gui.ui.theme import scheme_palette, sense_colour
from dclex_gui.ui.widgets.bar_groups import BarGroup
from dclex_gui.ui.widgets.sense_chart import SenseChart

EVIDENCE = Evidence({"Comparison.Contrast": 0.7, "Expansion.Conjunction": 0.3}, 400, 400, 0, 12, 60)


@pytest.fixture
def make_chart(qtbot):
    charts = []

    def make(title="雖然"):
        chart = SenseChart()
        charts.append(chart)
        qtbot.addWidget(chart)
        chart.setPalette(scheme_palette(dark=True))
        chart.show_groups(shipped_hierarchy(), [BarGroup(title, EVIDENCE, "Comparison")])
        chart.show()
        return chart

    return make


def rendered(path):
    if path.suffix == ".svg":
        renderer = QSvgRenderer(str(path))
        image = QImage(renderer.defaultSize() * 2, QImage.Format.Format_RGB32)
        image.fill("red")
        with QPainter(image) as painter:
            renderer.render(painter)
        return image
    if path.suffix == ".pdf":
        if not shutil.which("pdftoppm"):
            pytest.skip("Rendering a PDF needs Poppler's pdftoppm.")
        return QImage.fromData(subprocess.run(["pdftoppm", "-png", path], capture_output=True, check=True).stdout)
    return QImage(str(path))


def colours(image):
    return [image.pixel(x, y) for x in range(0, image.width(), 5) for y in range(0, image.height(), 5)]


@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
def test_a_dark_chart_comes_out_on_white_with_its_bars_and_glyphs(make_chart, tmp_path, suffix):
    images = []
    for number, title in enumerate(["雖然", "儘管"]):
        write_figure(make_chart(title), tmp_path / f"{number}{suffix}")
        images.append(rendered(tmp_path / f"{number}{suffix}"))
    seen = colours(images[0])
    assert seen.count(QColor("white").rgb()) > 0.7 * len(seen)
    comparison, expansion = (
        seen.count(sense_colour(shipped_hierarchy(), sense).rgb()) for sense in ("Comparison", "Expansion")
    )
    assert comparison > 1.5 * expansion > 0
    # Boxes in place of glyphs would be the same for both titles.
    assert images[0] != images[1]


def test_vector_figures_need_no_font(make_chart, tmp_path):
    chart = make_chart("雖然 <&>")
    for name in ("figure.svg", "figure.pdf"):
        write_figure(chart, tmp_path / name)
    svg, pdf = (tmp_path / "figure.svg").read_text(encoding="utf-8"), (tmp_path / "figure.pdf").read_bytes()
    assert "<text" not in svg
    assert "<image" not in svg
    assert "clip-path" not in svg
    assert re.search('aria-label="雖然[^"]*" d="M[^"]{500}', svg)
    assert b"/FontFile" in pdf
    assert b"/Subtype /Image" not in pdf


def test_the_dialog_adds_the_extension_and_writes(make_chart, tmp_path):
    chart = make_chart()
    dialog = save_figure(chart, chart)
    dialog.filterSelected.emit(dialog.nameFilters()[1])
    dialog.findChild(pg.QtWidgets.QLineEdit, "fileNameEdit").setText(str(tmp_path / "figure"))
    dialog.accept()
    assert QSvgRenderer(str(tmp_path / "figure.svg")).isValid()


@pytest.mark.parametrize("name", ["figure.doc", "absent/figure.png"])
def test_a_bad_name_is_a_sentence(make_chart, tmp_path, name):
    with pytest.raises(DclexError, match="figure"):
        write_figure(make_chart(), tmp_path / name)


def test_the_clipboard_gets_print_resolution(make_chart):
    copy_figure(make_chart())
    assert QGuiApplication.clipboard().image().width() > 1200
    QGuiApplication.clipboard().clear()


def test_any_plot_can_be_copied_and_keeps_its_palette(qtbot):
    plot = pg.PlotWidget()
    qtbot.addWidget(plot)
    plot.setPalette(scheme_palette(dark=True))
    plot.addItem(pg.BarGraphItem(x=[0], height=[1], width=1, brush="#ff0000"))
    plot.resize(200, 150)
    plot.show()
    add_figure_actions(plot)
    plot.actions()[1].trigger()
    assert {QColor("white").rgb(), QColor("red").rgb()} <= set(colours(QGuiApplication.clipboard().image()))
    assert plot.palette().base() == scheme_palette(dark=True).base()
    QGuiApplication.clipboard().clear()
