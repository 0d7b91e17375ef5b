import hashlib
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from dclex_gui.workflows.public_data import RemoteFile, public_datasets

FILES = {
    "ted16": {
        "ann/1.txt": ("Explicit|4..6|||||||Contingency||||||0..3||||||6..8" + "|" * 13).encode(),
        "raw/1.txt": "天冷了，所以關窗。".encode(),
    },
    "ntusd": {"positive.txt": "開心\n美好\n".encode(), "negative.txt": "難過\n糟糕\n".encode()},
}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *details):
        pass


@pytest.fixture
def served(tmp_path, monkeypatch):
    """Stands in for the public datasets with files of our own on loopback. Gives their folder."""
    root = tmp_path / "served"
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root))
    datasets = []
    for dataset in public_datasets():
        files = []
        for name, content in FILES[dataset.name].items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
            url = f"http://127.0.0.1:{server.server_port}/{name}"
            files.append(RemoteFile(name, hashlib.sha256(content).hexdigest(), url))
        datasets.append(replace(dataset, files=tuple(files)))
    monkeypatch.setattr("dclex_gui.ui.corpora.public_data_dialog.public_datasets", lambda: datasets)
    monkeypatch.setattr("dclex_gui.workflows.public_data.download_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    yield root
    server.shutdown()
    server.server_close()
    thread.join()
