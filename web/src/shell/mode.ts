/** What the shell needs of a mode. */

export interface Shortcut {
  /** Values of `KeyboardEvent.key` in lower case, after `mod+` (Ctrl or Cmd) and `shift+` if needed. */
  keys: string[];
  /** What it does, for the list of keys. Shortcuts with the same label share a row. */
  label: string;
  /** What the list shows in place of the keys themselves. */
  shown?: string;
  repeats?: boolean;
  act(event: KeyboardEvent): void;
}

export interface MenuItem {
  label: string;
  /** The markup of a Lucide icon. */
  icon: string;
  act(): void;
}

/** A mode's own part of the settings, which is offered only while the mode is open. */
export interface ModeSettings {
  title: string;
  rows(): HTMLElement[];
  /** Called when the whole save is reset. */
  reset(): void;
}

export interface Mode {
  /** In the page only while the mode is open, so that there is one `#board`. */
  root: HTMLElement;
  shortcuts: Shortcut[];
  settings?: ModeSettings;
  /** Called on opening, and again whenever the address changes within the mode. */
  enter(parameters: URLSearchParams): void;
  leave(): void;
  /** The mode's own part of the More menu. */
  menu(): Promise<(MenuItem | HTMLElement)[]>;
}
