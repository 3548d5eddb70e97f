import type { MutantResult } from "@portproof/kit";
import { colors } from "../output.js";
import type { Matrix } from "../reports/record.js";

const LEGEND =
  "T caught by its target rule, x also caught here, . not caught, ! the target missed it";

function cell(rule: string, { target, caught, caughtBy }: MutantResult): string {
  if (rule === target) return caught ? colors.green("T") : colors.red("!");
  return caughtBy.includes(rule) ? "x" : colors.dim(".");
}

/** A row per rule and a column per mutant, whose number reads downwards. */
export function matrixReport({ contract, rules, mutants }: Matrix): string[] {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const numbers = mutants.map((_, at) => `${at + 1}`.padStart(`${mutants.length}`.length));
  const gap = mutants.length <= 40 ? " " : "";
  const row = (label: string, cells: string[]): string =>
    `${label.padEnd(width)}  ${cells.join(gap)}`;
  const breakable = rules.filter(({ builtIn }) => !builtIn);
  const targeted = breakable.filter(({ id }) => mutants.some(({ target }) => target === id));
  const caught = mutants.filter((mutant) => mutant.caught).length;
  const catches = mutants.reduce((sum, { caughtBy }) => sum + caughtBy.length, 0);
  return [
    colors.bold(`${contract}: mutation matrix`),
    ...mutants.map(({ mutant, target, mistake, message }, at) => {
      const escaped = message === undefined ? "" : colors.red(`  ESCAPED: ${message}`);
      return `${numbers[at]}  ${target.padEnd(width)}  ${mutant}: ${colors.dim(mistake)}${escaped}`;
    }),
    "",
    ...[...(numbers[0] ?? "")].map((_, digit) =>
      row(
        "",
        numbers.map((n) => n.charAt(digit)),
      ),
    ),
    ...rules.map(({ id }) => {
      const total = mutants.filter(({ caughtBy }) => caughtBy.includes(id)).length;
      return `${row(
        id,
        mutants.map((mutant) => cell(id, mutant)),
      )}  ${total}`;
    }),
    colors.dim(LEGEND),
    `Mutants caught by their target: ${caught}/${mutants.length}`,
    `Rules that have a mutant: ${targeted.length}/${breakable.length}`,
    `Mean rules per mutant: ${(catches / Math.max(1, mutants.length)).toFixed(1)}`,
    "",
  ];
}
