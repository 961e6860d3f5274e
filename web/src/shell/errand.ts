import { askWithProgress } from "./progress";

export const errand = askWithProgress as <Answer>(
  title: string,
  to: string,
  question: string,
  args: object,
) => Promise<Answer | undefined>;
