/**
 * The games' last snapshots, and every move made since. Together they restore the games after
 * the worker dies, and they are left in storage for the next visit if the page goes away first.
 */

import type { Move } from "../boundary";
import { JOURNAL_VERSION } from "../boundary/shared";
import { freshWord } from "./numbers";
import * as storage from "./storage";

export class Journal {
  snapshots = "{}";
  private moves: Move[] = [];
  private sent = 0;
  private readonly affectingSave = new WeakSet<Move>();
  private readonly name = `journal.${Date.now()}.${freshWord()}`;
  private isLeft = false;

  /** A move that `affectsSave` is left in storage if the page goes away before it is saved. */
  add(move: Move, affectsSave: boolean): void {
    this.moves.push(move);
    if (affectsSave) this.affectingSave.add(move);
  }

  /** Drop a move, if it is the latest and Python has not been given it. */
  withdraw(move: Move): void {
    if (this.unsent.at(-1) === move) this.moves.pop();
  }

  /** The moves that Python has not been given. */
  get unsent(): Move[] {
    return this.moves.slice(this.sent);
  }

  send(): Move[] {
    const moves = this.unsent;
    this.sent = this.moves.length;
    return moves;
  }

  /** A new Python knows none of the moves. With `forget`, it is not to be told of them either. */
  rewind(forget: boolean): void {
    if (forget) this.moves.splice(0, this.sent);
    this.sent = 0;
  }

  /** These snapshots hold all the moves sent so far. */
  checkpoint(snapshots: string): void {
    this.snapshots = snapshots;
    this.rewind(true);
    if (this.isLeft) this.leave();
  }

  /** Put what is unsaved into storage. It is taken out again once it has been saved. */
  leave(): void {
    const games = new Set(this.moves.filter((m) => this.affectingSave.has(m)).map((m) => m.to));
    if (!games.size && !this.isLeft) return;
    const moves = this.moves.filter((move) => games.has(move.to));
    // Another game's snapshot may hold a large file, for which storage has no room.
    const every = Object.entries(JSON.parse(this.snapshots));
    const played = every.filter(([game]) => games.has(game as Move["to"]));
    const snapshots = JSON.stringify(Object.fromEntries(played));
    const record = { version: JOURNAL_VERSION, snapshots, moves };
    this.isLeft = games.size > 0;
    storage.write(this.name, this.isLeft ? JSON.stringify(record) : null);
  }

  /** The names of the journals that other pages have left, oldest first. */
  others(): string[] {
    return storage.names("journal.").filter((name) => name !== this.name);
  }
}
