"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from dclex_gui.ui import preferences
from dclex_gui.ui.messages import ask_for_text, show_notice
from dclex_gui.ui.phrases import phrase
from dclex_gui.ui.project_dialogs import NewProjectDialog, ask_for_project

if TYPE_CHECKING:
    from dclex_gui.ui.window import Window

_Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        bar = window.menuBar()
        self._file(bar.addMenu(self.tr("&File")))
        self._edit(bar.addMenu(self.tr("&Edit")))
        bar.addMenu(self.tr("E&ntry")).addActions(window.lexicon.commands.entry_actions)
        self._evidence(bar.addMenu(self.tr("E&vidence")))
        self._view(bar.addMenu(self.tr("Vie&w")))
        menu = bar.addMenu(self.tr("&Help"))
        _add(menu, self.tr("&Manual"), window.deferred("help.actions", "open_help", window), "F1")
        _add(menu, self.tr("&About dclex"), window.deferred("help.actions", "about", window))
        self._session.history_changed.connect(self._name_steps)
        self._name_steps()

    def _dialog(self, package: str, name: str) -> Callable[[], object]:
        return self._window.deferred(f"{package}.actions", name, self._session, self._window)

    def _file(self, menu: QMenu) -> None:
        window = self._window
        _add(menu, self.tr("&New…"), self._new, _Key.New)
        _add(menu, self.tr("&Open…"), lambda: ask_for_project(window, self.tr("Open"), self._open), _Key.Open)
        self.recent = menu.addMenu(self.tr("Open &Recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        copy_name = self.tr("{name} copy").format(name=self._session.project.path.stem)
        save = partial(ask_for_project, window, self.tr("Save a Copy"), self._save_copy, copy_name)
        _add(menu, self.tr("Save a &Copy…"), save, "Ctrl+Shift+S")
        _add(menu, self.tr("Restore a &Backup…"), self._restore)
        menu.addSeparator()
        _add(menu, self.tr("&Import Lexicons or Corpora…"), window.import_files, "Ctrl+I")
        _add(menu, self.tr("&Export the Lexicon…"), self._dialog("exchange", "export_lexicon"), "Ctrl+E")
        menu.addAction(window.lexicon.commands.export)
        menu.addSeparator()
        _add(menu, self.tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        self.undo = _add(menu, "", self._session.undo, _Key.Undo)
        self.redo = _add(menu, "", self._session.redo)
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        _add(menu, self.tr("&History…"), self._dialog("curation", "show_history"))
        menu.addSeparator()
        menu.addActions(self._window.lexicon.commands.clipboard_actions)
        _add(menu, self.tr("&Find an Entry"), self._find, _Key.Find)
        menu.addSeparator()
        _add(menu, self.tr("&Sense Hierarchy…"), self._dialog("curation", "edit_hierarchy"))
        _add(menu, self.tr("Your &Name…"), self._ask_for_name)

    def _evidence(self, menu: QMenu) -> None:
        _add(menu, self.tr("&Re-estimate…"), self._dialog("corpora", "reestimate"), "Ctrl+R")
        _add(menu, self.tr("&Corpora…"), self._dialog("corpora", "manage_corpora"))
        _add(menu, self.tr("Get &Public Data…"), self._dialog("corpora", "get_public_data"))
        _add(menu, self.tr("&Annotators…"), self._dialog("annotators", "open_annotators"))
        menu.addSeparator()
        _add(menu, self.tr("Add the Re&ference Run"), self._window.run_chooser.add_reference_run)
        delete = _add(menu, self.tr("&Delete This Run…"), self._window.run_chooser.delete_run)
        menu.aboutToShow.connect(lambda: delete.setEnabled(self._session.run is not None))

    def _view(self, menu: QMenu) -> None:
        tabs = self._window.tabs
        for index in range(tabs.count()):
            _add(menu, tabs.tabText(index), partial(tabs.setCurrentIndex, index), f"Ctrl+{index + 1}")
        menu.addSeparator()
        larger = _add(menu, self.tr("&Larger Text"), partial(preferences.change_text_size, 1))
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        _add(menu, self.tr("&Smaller Text"), partial(preferences.change_text_size, -1), "Ctrl+-")
        _add(menu, self.tr("&Normal Text"), partial(preferences.change_text_size, None), "Ctrl+0")
        menu.addSeparator()
        system = {"": self.tr("As the System")}
        schemes = system | {"light": self.tr("Light"), "dark": self.tr("Dark")}
        _choices(menu.addMenu(self.tr("&Colours")), "scheme", schemes, preferences.apply_scheme)
        notice = partial(show_notice, self._window, self.tr("The language will change when dclex next starts."))
        _choices(menu.addMenu(self.tr("L&anguage")), "language", system | preferences.LANGUAGES, notice)

    def _name_steps(self) -> None:
        history = self._session.project.history
        for action, step, text in (
            (self.undo, history.next_undo(), self.tr("&Undo {edit}")),
            (self.redo, history.next_redo(), self.tr("&Redo {edit}")),
        ):
            action.setEnabled(step is not None)
            edit = f"“{phrase(step.summary)[:60]}”" if step else ""
            action.setText(text.format(edit=edit.replace("&", "&&")).strip())

    def _new(self) -> None:
        dialog = NewProjectDialog(self._session, self._window)
        dialog.created.connect(self._window.open_requested)
        dialog.open()

    def _open(self, path: Path) -> None:
        self._window.open_requested.emit(path, False)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in preferences.recent_projects():
            _add(self.recent, str(path).replace("&", "&&"), partial(self._open, path))

    def _save_copy(self, path: Path) -> None:
        session, saved = self._session, self.tr("Saved a copy as {path}").format(path=path)
        session.jobs.start(
            f"copy {path}",
            lambda _: session.project.save_copy(path),
            lambda _: session.announced.emit(saved),
            self.tr("Saving a copy"),
        )

    def _restore(self) -> None:
        if isinstance(path := self._dialog("curation", "restore_backup")(), Path):
            self._open(path)

    def _find(self) -> None:
        self._window.tabs.setCurrentWidget(self._window.lexicon)
        self._window.lexicon.start_search()

    def _ask_for_name(self) -> None:
        history = self._session.project.history

        def rename(name: str) -> None:
            history.author = name.strip() or history.author
            preferences.remember("author", history.author)

        label = self.tr("Credit my edits and labels to:")
        ask_for_text(self._window, self.tr("Your Name"), label, history.author, rename)


def _add(menu: QMenu, text: str, act: Callable[[], object], key: str | QKeySequence.StandardKey = "") -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(key))
    action.triggered.connect(lambda: act())
    return action


def _choices(menu: QMenu, setting: str, names: dict[str, str], then: Callable[[], object]) -> None:
    def choose(value: str) -> None:
        preferences.remember(setting, value)
        then()

    group = QActionGroup(menu)
    for value, name in names.items():
        action = group.addAction(_add(menu, name, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == preferences.recall(setting, ""))
