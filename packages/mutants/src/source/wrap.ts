import type { SourceFixture, sourceContract } from "@portproof/contracts";
import { type DocumentRef, type Source, type SourceDocument, sourceMethods } from "@portproof/core";
import { InMemorySource } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import { mutantBuilder, perNamespace } from "../shared/building.js";
import type { ShapeOf } from "../shared/specimens.js";

export type SourceShape = ShapeOf<typeof sourceContract>;
export type SourceMutant = Mutant<SourceShape>;
export type Member = keyof typeof sourceMethods;
export type Sound = InMemorySource;

/** What one handle does differently. `shared` is the same object for all handles on the data. */
export type Overrides = (sound: Sound, shared: Map<string, unknown>) => Partial<Source>;

type Method = (...args: unknown[]) => Promise<unknown>;

export const MEMBERS = (Object.keys(sourceMethods) as Member[]).filter(
  (name) => name !== "migrate",
);

/** Passes each of these members' calls through `around`. */
export function intercepting(
  target: Partial<Source>,
  around: (call: Method, args: unknown[], member: Member) => Promise<unknown>,
  members: readonly Member[] = MEMBERS,
): Partial<Source> {
  const methods = members.map((member) => {
    const call: Method = (...args) => Reflect.apply(target[member] as Method, target, args);
    return [member, (...args: unknown[]) => around(call, args, member)];
  });
  return Object.fromEntries(methods);
}

const sounds = new WeakMap<Source, Sound>();

export function soundBehind(source: Source): Sound {
  return sounds.get(source) as Sound;
}

/** The in-memory Source, with some members replaced. */
export function wrapped(overrides: Overrides, members: Partial<SourceFixture> = {}): SourceFixture {
  const storeOf = perNamespace(() => ({ sharing: new InMemorySource(), shared: new Map() }));
  const open: SourceFixture["create"] = (context) => {
    const store = storeOf(context);
    const sound = new InMemorySource({ sharing: store.sharing });
    const source = {
      capabilities: sound.capabilities,
      ...intercepting(sound, (call, args) => call(...args)),
      ...overrides(sound, store.shared),
    } as Source;
    sounds.set(source, sound);
    return source;
  };
  return { create: open, reopen: open, ...members };
}

export const mutant = mutantBuilder<SourceShape>()(wrapped);

export function refTo(scope: string, doc: SourceDocument, tenant?: string): DocumentRef {
  return { scope, apiVersion: doc.apiVersion, kind: doc.kind, name: doc.metadata.name, tenant };
}

/** Changes each document on its way in. */
export function storing(change: (doc: SourceDocument) => SourceDocument): Overrides {
  return (sound) => ({
    save: async (scope, doc, options) => sound.save(scope, change(doc), options),
  });
}

/** Changes the tenant wherever an argument has one. */
export function mappingTenants(
  change: (tenant: string | undefined) => string | undefined,
  members?: readonly Member[],
): Overrides {
  const mapped = (arg: unknown): unknown => {
    const { tenant, spec } = (arg ?? {}) as { tenant?: string; spec?: unknown };
    return tenant === undefined || spec ? arg : { ...(arg as object), tenant: change(tenant) };
  };
  return (sound) => intercepting(sound, (call, args) => call(...args.map(mapped)), members);
}

/** Turns one error code of these members into an answer. */
export function swallowing(code: string, answer: unknown, ...members: Member[]): Overrides {
  const swallow = (error: { code?: string }): unknown => {
    if (error.code !== code) throw error;
    return answer;
  };
  return (sound) => intercepting(sound, (call, args) => call(...args).catch(swallow), members);
}

export function byUnits(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
