"""Settings, and the care of the save as a whole."""

from mazeology.app.game import Game
from mazeology.app.requests import RequestError
from mazeology.app.save import SAVE, read_export
from mazeology.app.save.settings import SETTINGS
from mazeology.maze.errors import MazeError


class SettingsGame(Game):
    def on_set(self, name: str, value: str | bool | float) -> None:
        if name not in SETTINGS.fields:
            raise RequestError(name)
        value = SETTINGS.fields[name].read(value)
        self.store.change(lambda data: data["settings"].update({name: value}))

    def on_import(self, text: str) -> None:
        """Take an exported save's settings, and the better of its records and drawings and ours."""
        from mazeology.app.draw.drawings import add_imported

        theirs, state = read_export(text)
        drawings = theirs["draw"].pop("unfinished")
        self.store.change(lambda data: data.update(SAVE.merge(data, theirs)))
        add_imported(self.store, drawings)
        self.store.notices.append(
            "Save imported."
            if state == "valid"
            else "That save is damaged. Part of it was imported."
        )

    def on_reset(self) -> None:
        if self.store.is_read_only:
            raise MazeError("Your save is from a later version. Nothing was erased from it.")
        self.store.reset()
        self.store.notices.append("Settings, records and drawings are erased.")
