import type { MethodSchema } from "@portproof/core";
import type { SkeletonPart } from "@portproof/mutants";

type Schema = MethodSchema["result"];

const WIDTH = 96;

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

export function comment(text: string): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - 8}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line) => `// ${line}`);
}

/** The outline of a value, one level deep. The editor has the whole type. */
function outline(schema: Schema): string {
  const { type, shape, element, innerType, in: input, options } = Object(schema.def);
  if (type === "array") return `[${outline(element)}, …]`;
  if (type === "nullable") return `${outline(innerType)} or null`;
  if (type === "union") return [...new Set(options.map(outline))].join(" or ");
  if (innerType ?? input) return outline(innerType ?? input);
  if (type !== "object") return ["string", "number", "boolean"].includes(type) ? type : "…";
  const fields = Object.entries<Schema>(shape).map(([name, field]) =>
    field.safeParse(undefined).success ? `${name}?` : name,
  );
  return `{ ${fields.join(", ")} }`;
}

export function signature({ params, result }: MethodSchema): string[] {
  const answer = outline(result);
  const inputs = (params.def.items as Schema[]).map(outline).join(", ");
  return comment(`(${inputs})${answer === "…" ? "" : ` → ${answer}`}`);
}

/** Members of an object literal, which takes their types from the port. */
export function linesOf(part: SkeletonPart): string[] {
  if (typeof part === "string") return [part];
  const { schemas = {}, methods = Object.keys(schemas), prefix = "async ", within } = part;
  const lines = methods.flatMap((name) => [
    ...(schemas[name] ? signature(schemas[name]) : []),
    `${prefix}${name}(...args) {`,
    `  throw notImplemented("${name}", args);`,
    "},",
  ]);
  return within ? [`${within}: {`, ...indented(lines), "},"] : lines;
}
