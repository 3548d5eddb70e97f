import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { type AnyContract, show, UsageError } from "@portproof/kit";
import { contractIds } from "../contracts.js";
import { called, loadSubjects, readExport, type Subject, subjectsIn } from "./subjects.js";

const NAMES = ["ts", "mts", "js", "mjs"].map((ending) => `portproof.config.${ending}`);
const FORM = 'export default { "vector-store": fixture }';

export function findConfig(): string {
  const [found, other] = NAMES.filter((name) => existsSync(name));
  if (other) throw new UsageError(`There are both ${found} and ${other}. Name one with --config.`);
  if (found) return found;
  throw new UsageError(`Name a contract, or write ${NAMES[0]} with: ${FORM}`);
}

/** A relative path in the file is relative to the file. */
function fromConfig(config: string, source: string): string {
  return source.startsWith(".") ? `./${relative(".", resolve(dirname(config), source))}` : source;
}

/** Contract → what is to be graded against it. */
export async function readConfig(config: string): Promise<Map<string, unknown>> {
  const exported = await readExport(`${config}:default`);
  const entries = Object(exported) === exported ? Object.entries(exported as object) : [];
  if (Array.isArray(exported) || entries.length === 0) {
    throw new UsageError(`${config} gives ${show(exported)}, and no contract. Write: ${FORM}`);
  }
  for (const [id] of entries) {
    if (contractIds(id).length > 1)
      throw new UsageError(`${config}: name a contract, not "${id}".`);
  }
  return new Map(entries.map(([id, value]) => [fromConfig(config, id), value]));
}

export async function loadConfigured(
  contract: AnyContract,
  id: string,
  config: string,
): Promise<Subject[]> {
  const where = `${config}: "${id}"`;
  const values = [await called((await readConfig(config)).get(id), where)].flat();
  const sources = values.filter((value) => typeof value === "string");
  const inline = values.filter((value) => typeof value !== "string");
  const onlySources = sources.length > 0 && inline.length === 0;
  const subjects = onlySources ? [] : subjectsIn(contract, inline, where, contract.id);
  for (const source of sources) {
    subjects.push(...(await loadSubjects(contract, fromConfig(config, source))));
  }
  return subjects;
}
