import type { DocumentRef, SourceDocument } from "@portproof/core";
import { type Overrides, refTo } from "./wrap.js";

/** Shows etags that are a function of the document, in place of the sound Source's own. */
export function etagsFrom(etagOf: (doc: SourceDocument) => string): Overrides {
  return (sound) => {
    // The sound Source still decides, so a write in between makes the translated etag stale.
    const translate = async (
      key: DocumentRef,
      ifMatch: string | undefined,
    ): Promise<string | undefined> => {
      if (ifMatch === undefined) return undefined;
      const served = await sound.get(key);
      return served && etagOf(served.doc) === ifMatch ? served.etag : ifMatch;
    };
    return {
      capabilities: { ...sound.capabilities, drafts: false },
      saveDraft: undefined,
      listDrafts: undefined,
      publish: undefined,
      discardDraft: undefined,
      async get(key) {
        const served = await sound.get(key);
        return served && { ...served, etag: etagOf(served.doc) };
      },
      async save(scope, doc, options) {
        const stored = options?.ifMatch
          ? translate(refTo(scope, doc, options.tenant), options.ifMatch).then((ifMatch) =>
              sound.save(scope, doc, { ...options, ifMatch }),
            )
          : sound.save(scope, doc, options);
        // At once, since the caller may change the document meanwhile. A refusal comes first.
        const [, etag] = await Promise.allSettled([stored, (async () => etagOf(doc))()]);
        await stored;
        return Object(etag).value;
      },
      delete: async (key, options) =>
        sound.delete(
          key,
          options?.ifMatch ? { ifMatch: await translate(key, options.ifMatch) } : options,
        ),
      async listVersions({ ...key }) {
        const versions = await sound.listVersions(key);
        return Promise.all(
          versions.map(async (one) => ({
            ...one,
            etag: etagOf(await sound.getVersion(key, one.id)),
          })),
        );
      },
    };
  };
}
