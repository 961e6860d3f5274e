/** The types of a question to Python and of its answer, looked up in the generated boundary. */

import type { Games } from "../boundary";

export type Asked = keyof Games;
export type Question<To extends Asked> = keyof Games[To]["questions"] & string;

type Part<To extends Asked, Name, Key extends string> = Games[To]["questions"][Name &
  Question<To>] extends { [Each in Key]: infer Type }
  ? Type
  : never;

export type Arguments<To extends Asked, Name> = Part<To, Name, "args">;
export type Answer<To extends Asked, Name> = Part<To, Name, "answer">;

/** Asks the engine itself, at once. */
export type Call = <Name extends Question<"engine">>(
  question: Name,
  args: Arguments<"engine", Name>,
) => Promise<Answer<"engine", Name>>;

/** For a question whose answer may take long. Aborting rejects it with the signal's reason. */
export interface TaskOptions {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** What follows a question's name. Its arguments may be left out if it needs none. */
export type ArgumentList<To extends Asked, Name> =
  Record<never, never> extends Arguments<To, Name>
    ? [args?: Arguments<To, Name>, options?: TaskOptions]
    : [args: Arguments<To, Name>, options?: TaskOptions];

/** Python turned a request down, for the reason in the message. */
export class Refused extends Error {}
