import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** The answer of a function in tests/app/shell_cases.py. */
export function fromPython<Answer>(name: string): Answer {
  let root = process.cwd();
  while (!existsSync(join(root, "build.py")) && root !== dirname(root)) root = dirname(root);
  const python = join(root, ".venv", process.platform === "win32" ? "Scripts" : "bin", "python");
  const options = { cwd: root, env: { ...process.env, PYTHONPATH: "src" }, maxBuffer: 1 << 26 };
  return JSON.parse(
    execFileSync(python, ["-m", "tests.app.shell_cases", name], options).toString(),
  );
}
