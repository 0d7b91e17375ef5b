"""One launch, which prints the time at which its window is drawn: the editor's in a folder, or else an empty one."""

import os
import sys
import time
from pathlib import Path


def report(_=None):
    from PySide6.QtWidgets import QApplication

    for _ in range(3):
        QApplication.processEvents()
    print(time.time(), time.process_time(), flush=True)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if sys.argv[1:]:
        from driving import drive

        drive(Path(sys.argv[1]), None, report)
    else:
        import pyqtgraph
        from PySide6.QtWidgets import QApplication, QMainWindow

        application, window = QApplication([]), QMainWindow()
        window.setCentralWidget(pyqtgraph.PlotWidget())
        window.resize(780, 750)
        window.show()
        report()
