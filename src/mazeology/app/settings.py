"""Settings, and the care of the save as a whole."""

from mazeology.app.game import Game
from mazeology.app.save import SETTINGS
from mazeology.app.schema import Json


class SettingsGame(Game):
    def on_set(self, name: str, value: Json) -> None:
        value = SETTINGS.fields[name].read(value)
        self.store.change(lambda data: data["settings"].update({name: value}))

    def on_import(self, text: str) -> None:
        self.store.merge(text)

    def on_reset(self) -> None:
        self.store.reset()
        self.store.notices.append("Settings, records and drawings are erased.")
