import { basename } from "node:path";
import {
  type AnyContract,
  type AnyShape,
  type Fixture,
  show,
  showError,
  UsageError,
  unknownName,
  wireFixture,
} from "@portproof/kit";
import { importModule } from "./import-module.js";

export interface Subject {
  name: string;
  fixture: Fixture<AnyShape>;
  /** The `--subject` that gives it. */
  source?: string;
  /** Where it is written, for an error. */
  where?: string;
  /** Its place among those that `source` gives. */
  index?: number;
}

const FIXTURE_HINT = "Export a fixture, such as { create: () => new MyAdapter() }.";

export function splitSource(source: string): { path: string; name: string } {
  const [, path = source, name = "default"] = /^(.+):([^:/\\]+)$/s.exec(source) ?? [];
  return { path, name };
}

export async function readExport(source: string): Promise<unknown> {
  return called(await exportAt(source), source);
}

export async function exportAt(source: string): Promise<unknown> {
  const { path, name } = splitSource(source);
  const namespace = await importModule(path);
  // Node may show a CommonJS module's exports only under `default`.
  const exported = namespace[name] ?? Object(namespace.default)[name];
  if (exported === undefined) {
    const names = Object.keys(namespace).filter((key) => namespace[key] != null);
    throw new UsageError(`${path}: ${unknownName("export", name, names).message}`);
  }
  return exported;
}

/** What a function returns, or any other value as it is. */
export async function called(exported: unknown, source: string): Promise<unknown> {
  if (typeof exported !== "function") return exported;
  if (/^class\b/.test(Function.prototype.toString.call(exported))) {
    throw new UsageError(`${source} is a class. ${FIXTURE_HINT}`);
  }
  try {
    return await exported();
  } catch (error) {
    throw new UsageError(`Calling ${source} failed: ${showError(error)}`);
  }
}

/** The subjects in a fixture or an array of them. `label` names those that have no name. */
export function subjectsIn(
  contract: AnyContract,
  exported: unknown,
  where: string,
  label: string,
): Subject[] {
  const values: unknown[] = Array.isArray(exported) ? exported : [exported];
  if (values.length === 0) throw new UsageError(`${where} gives no subject. ${FIXTURE_HINT}`);
  return values.map((value, index) => {
    if (typeof value !== "object" || value === null) {
      throw new UsageError(`${where} gives ${show(value)}. ${FIXTURE_HINT}`);
    }
    const fixture: Fixture<AnyShape> = contract.adopt?.(value) ?? value;
    const name = fixture.name ?? (values.length > 1 ? `${label}[${index}]` : label);
    return { name, fixture, where, index };
  });
}

/** The subjects that one `--subject module:export` stands for. */
export async function loadSubjects(contract: AnyContract, source: string): Promise<Subject[]> {
  const { path, name } = splitSource(source);
  const label = name === "default" ? basename(path) : name;
  return subjectsIn(contract, await readExport(source), source, label).map((subject) => ({
    ...subject,
    source,
  }));
}

/** The subject that `--exec command` stands for. */
export async function loadProgram(
  contract: AnyContract,
  command: string,
  timeoutMs: number | undefined,
): Promise<Subject> {
  const served = await wireFixture(contract.id, { command, timeoutMs });
  return { name: served.name ?? command, fixture: contract.adopt?.(served) ?? served };
}
