/** Lab's and Cube's part of the More menu. */

import saveIcon from "lucide-static/icons/download.svg";
import openIcon from "lucide-static/icons/folder-open.svg";
import shareIcon from "lucide-static/icons/link.svg";
import printIcon from "lucide-static/icons/printer.svg";
import soundIcon from "lucide-static/icons/volume-2.svg";
import muteIcon from "lucide-static/icons/volume-x.svg";
import type { MazeView } from "../boundary/explore";
import { chooseMaze } from "../opening/choose";
import { currentAddress } from "../shell/address";
import { engine } from "../shell/engine";
import { copyLink } from "../shell/files";
import type { MenuItem } from "../shell/mode";
import { printSheet } from "../shell/print";
import { settings } from "../shell/settings";
import type { ExploreGame } from "./game";
import { openSaveDialog } from "./saving";

export function explorerMenu(game: ExploreGame, maze?: MazeView): MenuItem[] {
  const open = () => chooseMaze(game);
  const items: MenuItem[] = [{ label: "Open a file", icon: openIcon, act: open }];
  if (maze) {
    items.push(
      { label: "Save as a file", icon: saveIcon, act: () => openSaveDialog(game, maze.files) },
      { label: "Print", icon: printIcon, act: () => printSheet(game) },
    );
  }
  if (maze?.plan.code)
    items.push({ label: "Share", icon: shareIcon, act: () => copyLink(currentAddress()) });
  const [label, icon] = settings.sound ? ["Mute", muteIcon] : ["Unmute", soundIcon];
  return [...items, { label, icon, act: () => engine.set("sound", !settings.sound) }];
}
