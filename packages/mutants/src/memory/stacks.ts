import type { MemoryFixture, memoryContract } from "@portproof/contracts";
import type { EmbeddingPort, RecordSearchProvider, Source, SourceDocument } from "@portproof/core";
import { InMemorySearchProvider, InMemorySource } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import { mutantBuilder, perNamespace } from "../shared/building.js";
import type { ShapeOf } from "../shared/specimens.js";

export type MemoryMutant = Mutant<ShapeOf<typeof memoryContract>>;

export type Alter<Part> = (sound: Part) => Partial<Part>;

/** A sound stack, but for these members. They are made anew for each handle. */
export function stackWith(
  changes: {
    source?: (sound: InMemorySource) => Partial<Source>;
    search?: Alter<RecordSearchProvider>;
  },
  embedder?: EmbeddingPort,
): MemoryFixture {
  const backendOf = perNamespace(() => ({
    source: new InMemorySource(),
    search: new InMemorySearchProvider({ embedder }),
  }));
  const open: MemoryFixture["create"] = (context) => {
    const { source, search } = backendOf(context);
    return {
      source: changed<Source>(source, changes.source?.(source) ?? {}),
      search: changed<RecordSearchProvider>(search, changes.search?.(search) ?? {}),
    };
  };
  return { create: open, reopen: open, timeoutMs: 60_000 };
}

function changed<T extends object>(sound: T, members: Partial<T>): T {
  return new Proxy({} as T, {
    get(_, key) {
      const member: unknown = Reflect.get(key in members ? members : sound, key);
      return typeof member === "function" ? member.bind(sound) : member;
    },
  });
}

export function withSource(source: (sound: InMemorySource) => Partial<Source>): MemoryFixture {
  return stackWith({ source });
}

export function withSearch(search: Alter<RecordSearchProvider>): MemoryFixture {
  return stackWith({ search });
}

export const mutant = mutantBuilder<ShapeOf<typeof memoryContract>>()(
  (fixture: MemoryFixture) => fixture,
);

type Spec = SourceDocument["spec"];

/** A stack whose Source alters a spec on its way in, knowing the one that it serves now. */
export function onSave(alter: (spec: Spec, served: Spec | undefined) => Spec): MemoryFixture {
  return withSource((sound) => ({
    async save(scope, doc, options) {
      const key = { scope, kind: doc.kind, name: doc.metadata.name, tenant: options?.tenant };
      return sound.save(
        scope,
        { ...doc, spec: alter(doc.spec, (await sound.get(key))?.doc.spec) },
        options,
      );
    },
  }));
}
