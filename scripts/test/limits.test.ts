// docs/limits.md follows each figure with <!-- package declaration -->. Most are not exported.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "../..");
const page = readFileSync(join(ROOT, "docs/limits.md"), "utf8");
const UNITS = { KiB: 2 ** 10, MiB: 2 ** 20, kB: 1e3, MB: 1e6, s: 1e3, days: 86_400_000 };
const FIGURE = /(\d[\d,]*) ?(\w*)<!-- ([\w-]+) ([\w.]+) -->/g;
const figures = [...page.matchAll(FIGURE)].map(([, digits, unit, owner, name]) => ({
  owner,
  name,
  value: Number(digits.replaceAll(",", "")) * (UNITS[unit] ?? 1),
}));

const nodesIn = (node) => [node, ...node.getChildren().flatMap(nodesIn)];
const declares = (node, name) =>
  (ts.isVariableDeclaration(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isPropertyAssignment(node) ||
    ts.isBindingElement(node)) &&
  node.name?.getText() === name;

function textsOf(owner) {
  const folder = join(ROOT, "packages", owner, "src");
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(folder, file), "utf8"));
}

const owners = [...new Set(figures.map(({ owner }) => owner))];
const texts = Object.fromEntries(owners.map((owner) => [owner, textsOf(owner)]));

const sourcesWith = (owner, pattern) =>
  texts[owner]
    .filter((text) => pattern.test(text))
    .map((text) => ts.createSourceFile("source.ts", text, ts.ScriptTarget.Latest, true));

/** NaN unless it is made of numbers, the file's constants, `*` and `/`. */
function evaluate(node) {
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isBinaryExpression(node)) {
    const [left, right] = [evaluate(node.left), evaluate(node.right)];
    return { "*": left * right, "/": left / right }[node.operatorToken.getText()] ?? Number.NaN;
  }
  const constant =
    ts.isIdentifier(node) &&
    node
      .getSourceFile()
      .statements.flatMap((statement) => statement.declarationList?.declarations ?? [])
      .find((one) => declares(one, node.text));
  return constant?.initializer ? evaluate(constant.initializer) : Number.NaN;
}

/** What a schema, a guard or a list of widths gives as its upper bound. */
function boundOf(node) {
  if (ts.isCallExpression(node) && /\.max$|^requireInteger$/.test(node.expression.getText()))
    return node.arguments.findLast((argument) => !Number.isNaN(evaluate(argument)));
  if (ts.isBinaryExpression(node) && node.operatorToken.getText() === "<=") return node.right;
  return ts.isArrayLiteralExpression(node) ? node.elements.at(-1) : undefined;
}

/** A declaration's own value, or else each upper bound inside it. */
function limitsIn(node) {
  const value = evaluate(node);
  if (!Number.isNaN(value)) return [value];
  const bounds = nodesIn(node).flatMap((one) => boundOf(one) ?? []);
  return bounds.map(evaluate).filter((bound) => !Number.isNaN(bound));
}

test.each(figures)("$name of $owner is $value", ({ owner, name, value }) => {
  const path = name.split(".");
  const declarations = path.reduce(
    (parents, part) => parents.flatMap(nodesIn).filter((node) => declares(node, part)),
    sourcesWith(owner, new RegExp(`${path[0]} =|function ${path[0]}\\b`)),
  );
  expect(declarations.flatMap((node) => limitsIn(node.initializer ?? node))).toEqual([value]);
});

test("every figure in the table names its source", () => {
  const cells = page.match(/^\|.*\|$/gm).map((row) => row.split("|").at(-2));
  expect(cells.filter((cell) => /\d/.test(cell.replace(FIGURE, "")))).toEqual([]);
});

test("every member of a table of limits is on the page", () => {
  const members = owners
    .flatMap((owner) => sourcesWith(owner, /_LIMITS = \{/))
    .flatMap(nodesIn)
    .filter((node) => ts.isVariableDeclaration(node) && node.name.getText().endsWith("_LIMITS"))
    .flatMap((table) =>
      nodesIn(table)
        .filter(ts.isPropertyAssignment)
        .map(({ name }) => `${table.name.getText()}.${name.getText()}`),
    );
  expect(members.length).toBeGreaterThan(0);
  expect(figures.map(({ name }) => name)).toEqual(expect.arrayContaining(members));
});
