import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Finding } from "./finding.js";

/** What each file in a part's subjects/ exports, beside its contract and its fixture. */
export interface Described {
  name: string;
  /** The installed name of the package that ships it. */
  from: string;
  /** Without this, they are in confirmations/, in a file of the same name. */
  findings?: Finding[];
}

export interface Loaded extends Required<Described> {
  contract: string;
  fixture: { backend?: unknown; capabilities?: object };
  /** The file that holds its findings. */
  source: string;
}

/** A subject of the part that the process runs in. */
export async function loadSubject(id: string): Promise<Loaded> {
  const [own, apart] = [`src/subjects/${id}.ts`, `src/confirmations/${id}.ts`];
  const { subject } = await import(pathToFileURL(own).href);
  if (!existsSync(apart)) return { findings: [], ...subject, source: own };
  const { findings } = await import(pathToFileURL(apart).href);
  return { ...subject, findings, source: apart };
}
