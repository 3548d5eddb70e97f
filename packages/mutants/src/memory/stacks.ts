import type { MemoryFixture, MemoryStack } from "@portproof/contracts";
import type { RecordSearchProvider, Source, SourceDocument } from "@portproof/core";
import { InMemorySearchProvider, InMemorySource } from "@portproof/in-memory";

type Sound = InMemorySource;

function changed<T extends object>(sound: T, members: Partial<T>): T {
  return new Proxy({} as T, {
    get(_, key) {
      const member: unknown = Reflect.get(key in members ? members : sound, key);
      return typeof member === "function" ? member.bind(sound) : member;
    },
  });
}

export function soundStack(): MemoryStack {
  return { source: new InMemorySource(), search: new InMemorySearchProvider() };
}

/** A stack whose Source differs in these members. */
export function withSource(members: (sound: Sound) => Partial<Source>): MemoryFixture {
  return {
    create() {
      const sound = new InMemorySource();
      return { ...soundStack(), source: changed<Source>(sound, members(sound)) };
    },
  };
}

/** A stack whose provider differs in these members. */
export function withSearch(
  members: (sound: RecordSearchProvider) => Partial<RecordSearchProvider>,
): MemoryFixture {
  return {
    create() {
      const sound = new InMemorySearchProvider();
      return { ...soundStack(), search: changed<RecordSearchProvider>(sound, members(sound)) };
    },
  };
}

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
