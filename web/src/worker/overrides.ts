/** Built-ins that are replaced while Pyodide's loader runs, and put back afterwards. */

const undos: (() => void)[] = [];

export function override<Owner, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  replacement: Owner[Name],
): void {
  const original = owner[name];
  owner[name] = replacement;
  undos.unshift(() => {
    owner[name] = original;
  });
}

export function restoreOverrides(): void {
  for (const undo of undos.splice(0)) undo();
}
