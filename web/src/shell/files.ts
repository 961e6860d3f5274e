/** Handing files and links to the player, and taking files from them. */

import { openDialog } from "./dialog";
import { html } from "./dom";
import { notify } from "./notices";

/** Save a file. An app installed on iOS cannot download, so there it goes to the share sheet. */
export async function offerFile(name: string, content: BlobPart, type: string): Promise<void> {
  const files = [new File([content], name, { type })] as const;
  const isInstalledOnIos = "standalone" in navigator && navigator.standalone === true;
  if (isInstalledOnIos && navigator.canShare?.({ files: [...files] })) {
    await navigator.share({ files: [...files] }).catch((error: Error) => {
      // The sheet opens only straight after a tap, which a slow file may have outlasted.
      const again = { label: "Save", act: () => void offerFile(name, content, type) };
      if (error.name !== "AbortError") notify("Your file is ready.", again);
    });
    return;
  }
  const href = URL.createObjectURL(files[0]);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Ask for a file. The input stays in the page until the next one replaces it: iOS can collect a
 * detached input while its picker is open, and `change` then never comes.
 */
export function chooseFile(accept: string, take: (file: File) => void): void {
  const input = html("input", { id: "file-input", type: "file", accept, hidden: true });
  input.addEventListener("change", () => input.files?.[0] && take(input.files[0]));
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}

/** Copy a link to a place on this site, or show it where the browser allows no copying. */
export async function copyLink(hash: string): Promise<void> {
  const link = new URL(hash, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify("Link copied.");
  } catch {
    const field = html("input", { class: "field", readonly: true, value: link });
    openDialog("Share", [html("label", {}, "Copy this link to the maze.", field)]);
    field.focus();
    field.select();
  }
}
