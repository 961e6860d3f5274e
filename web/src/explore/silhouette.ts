/** Hands Python a picture, as the outline for Lab's mazes to fill. */

import { silhouetteOf } from "../opening/silhouette";
import { engine } from "../shell/engine";
import { withProgress } from "../shell/progress";

/** False if it was refused or cancelled. */
export async function readSilhouette(file: File): Promise<boolean> {
  const isRead = await withProgress("Reading the picture", async (options) => {
    await engine.ask("lab", "silhouette", await silhouetteOf(file), options);
    return true;
  });
  return isRead ?? false;
}
