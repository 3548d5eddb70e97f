import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const releasedPath = (name) =>
  fileURLToPath(new URL(`../../../../fixtures/released/${name}`, import.meta.url));

const KEY = { scope: "s", kind: "Note", name: "a" };
const doc = (n) => ({
  apiVersion: "v1",
  kind: "Note",
  metadata: { name: "a" },
  spec: { n, text: "Zoë" },
});

/** The Source of fixtures/released is whole, and takes every kind of write. */
export async function expectReleasedSource(source) {
  const history = async () =>
    Promise.all((await source.listVersions(KEY)).map(({ id }) => source.getVersion(KEY, id)));
  const versions = await source.listVersions(KEY);
  expect(await source.get(KEY)).toEqual({ doc: doc(1e308), etag: versions[0].etag, layer: "base" });
  expect(versions[1].author).toBe("ada");
  expect(await history()).toEqual([doc(1e308), doc(1)]);
  expect(await source.listDrafts("s")).toEqual([doc(3)]);
  expect(Buffer.from((await source.readEntry(KEY, "a.txt")).bytes).toString()).toBe("entry");

  await source.writeEntry(KEY, { path: "b.txt", bytes: "" });
  await source.save("s", doc(2), { unversioned: true });
  expect(await source.listVersions(KEY)).toEqual(versions);
  await source.publish(KEY);
  expect(await history()).toEqual([doc(3), doc(1e308), doc(1)]);
  expect(await source.listEntries(KEY)).toEqual(["a.txt", "b.txt"]);
}
