import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { type Imported, knownBridges } from "@portproof/bridges";
import { splitSource } from "../run/subjects.js";
import type { Setting } from "./setting.js";

/** A module that exports the fixture, to be saved in the folder where the command ran. */
export function fixtureSource(source: string, setting: Setting, callsExport: boolean): string {
  const { bridge, options, oneConversation, capabilities = {} } = setting;
  const named = new Map<string, string[]>();
  const wholes: string[] = [];
  const imported = ({ import: name, from: [from = ""] }: Imported): string => {
    const alias = from.split("/").at(-1) as string;
    if (name === "*") wholes.push(`import * as ${alias} from ${JSON.stringify(from)};`);
    else named.set(from, [...(named.get(from) ?? []), name]);
    return name === "*" ? alias : name;
  };
  const ours = (name: string): string => imported({ import: name, from: ["portproof/bridges"] });
  const literal = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    if ("from" in value) return imported(value as Imported);
    return `{ ${Object.entries(value)
      .map(([name, one]) => `${name}: ${literal(one)}`)
      .join(", ")} }`;
  };

  let base = oneConversation ? `${ours("perConversation")}(subject)` : "subject";
  if (bridge) {
    const takesContext = knownBridges.some(
      ({ name, takes }) => name === bridge && takes === "context",
    );
    const wrap = takesContext
      ? `${ours(bridge)}, { disposeLast: true }`
      : `(made) => ${ours(bridge)}(made${options ? `, ${literal(options)}` : ""})`;
    base = `${ours("bridgedFixture")}(${base}, ${wrap})`;
  }
  const { path, name } = splitSource(source);
  const specifier =
    existsSync(path) && !isAbsolute(path) && !/^\.\.?\//.test(path) ? `./${path}` : path;
  const local = callsExport ? "makeSubject" : "subject";
  const clause =
    name === "default" ? local : `{ ${name === local ? name : `${name} as ${local}`} }`;
  const declared = Object.entries(capabilities).map(
    ([one, value]) => `    ${one}: ${literal(value)},`,
  );
  return [
    ...wholes,
    ...[...named].map(
      ([from, names]) => `import { ${names.sort().join(", ")} } from ${JSON.stringify(from)};`,
    ),
    `import ${clause} from ${JSON.stringify(specifier.replace(/\.([cm]?)ts$/, ".$1js"))};`,
    "",
    ...(callsExport ? ["const subject = await makeSubject();", ""] : []),
    "export default {",
    `  ...${base},`,
    ...(declared.length > 0 ? ["  capabilities: {", ...declared, "  } as const,"] : []),
    "};",
  ].join("\n");
}
