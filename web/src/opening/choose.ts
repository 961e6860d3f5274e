import { engine } from "../shell/engine";
import { chooseFile } from "../shell/files";
import { type Mode, openMaze } from "./accept";

/** Ask for a file. A phone offers its camera and all its files only if no type is named. */
export function chooseMaze(mode: Mode): void {
  chooseFile("", (file) => openMaze(mode, file));
  // The code loads while the player is choosing. If it cannot, opening the file will say so.
  import("./open").then(({ loadStyles }) => loadStyles()).catch(() => {});
  void engine.ask("opening", "prepare");
}
