import { FilesystemSource } from "@portproof/filesystem";

// Adds 1 to a counter and to its entry until it is killed, and prints each acknowledged value.
const source = new FilesystemSource({ root: process.argv[2] });
for (;;) {
  const { doc, etag } = await source.get({ scope: "s", kind: "note", name: "a" });
  const n = doc.spec.n + 1;
  const options = { ifMatch: etag, entries: [{ path: "n.txt", bytes: `${n}` }] };
  await source.save("s", { ...doc, spec: { n } }, options).then(
    () => console.log(n),
    (error) => (error.code === "stale_write" ? undefined : Promise.reject(error)),
  );
}
