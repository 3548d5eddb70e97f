// Which id a stored memory has, and under which name a unit is stored.
import { createHash } from "node:crypto";
import type { SourceDocument } from "@portproof/core";
import { sourceNameProblem } from "@portproof/core/internal";
import { instantOf } from "../common/instants.js";
import type { Layer } from "../common/layer.js";
import { firstCodePoints } from "../common/text.js";
import { recordOf, textOf } from "../common/untrusted-values.js";
import { isUuid } from "./references.js";

const UUID_NAMESPACE = Buffer.from("6f0d5a3e8c1b4f7a9d2e4b6c8a0f1e3d", "hex");

function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

function nameForId(id: string): string {
  return sourceNameProblem(id) ? `mif-${digest(id, 16)}` : id;
}

/** The document's `uid`, or for one that has none, a version 5 UUID of where and when it was made. */
export function localId({ scope, tenant }: Layer, { metadata, spec }: SourceDocument): string {
  if (isUuid(textOf(metadata.uid))) return textOf(metadata.uid);
  const origin = JSON.stringify([scope, tenant, metadata.name, spec.createdAt]);
  const hash = createHash("sha1").update(UUID_NAMESPACE).update(origin).digest();
  hash.writeUInt8((hash.readUInt8(6) & 0x0f) | 0x50, 6);
  hash.writeUInt8((hash.readUInt8(8) & 0x3f) | 0x80, 8);
  return hash.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** An imported memory keeps its id, unless that was a name, which our own exports once used. */
export function exportedId(layer: Layer, doc: SourceDocument): string {
  const { mifId, ...context } = recordOf(doc.spec.encodingContext);
  const id = textOf(mifId);
  const isForeign = id && Object.keys(context).length === 0 && doc.metadata.name === nameForId(id);
  return isUuid(id) || isForeign ? id : localId(layer, doc);
}

/** What tells one unit from another. An id that is no UUID may be anyone's, so the time counts too. */
export interface Identity {
  id: string;
  name?: string | undefined;
  created?: string | undefined;
}

/** Picks the names of one import, so that no two memories meet under one. */
export class Placement {
  readonly #layer: Layer;
  readonly #kind: string;
  readonly #claims = new Map<string, string>();

  constructor(layer: Layer, kind: string) {
    this.#layer = layer;
    this.#kind = kind;
  }

  /** The name that already holds this memory, or else the first free one. */
  async nameFor(identity: Identity): Promise<string> {
    const { id, created } = identity;
    const key = isUuid(id) ? id : JSON.stringify([id, instantOf(created)]);
    const suffix = `-${digest(key, 8)}`;
    const given =
      identity.name && !sourceNameProblem(identity.name) ? identity.name : nameForId(id);
    // A memory that was renamed elsewhere has to be recognised when it comes home.
    const first = (given.endsWith(suffix) && given.slice(0, -suffix.length)) || given;
    const second =
      (sourceNameProblem(first + suffix) ? firstCodePoints(first, 47) : first) + suffix;
    const free: string[] = [];
    for (const name of given === second ? [second, first] : [first, second]) {
      if (this.#claims.get(name) === key) return name;
      if (this.#claims.has(name)) continue;
      const holder = await this.holderOf(name, identity);
      if (holder === "same") return name;
      if (holder === "none") free.push(name);
    }
    const [name = second] = free;
    if (!this.#claims.has(name)) this.#claims.set(name, key);
    return name;
  }

  async holderOf(name: string, { id, created }: Identity): Promise<"none" | "same" | "other"> {
    const stored = await this.#layer.get(this.#kind, name);
    if (!stored?.own) return "none";
    const { doc } = stored;
    const isSame = isUuid(id)
      ? [name, exportedId(this.#layer, doc), localId(this.#layer, doc)].includes(id)
      : instantOf(doc.spec.createdAt ?? created) === instantOf(created);
    return isSame ? "same" : "other";
  }
}
