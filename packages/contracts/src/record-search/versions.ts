// Demands on a key that has been written more than once.
import type { SearchRecord } from "@portproof/core";
import { show } from "@portproof/kit";
import { hitFor, label, refOf, type World } from "./world.js";

/** Adds a rightful holder of the record's old `words`, and fails if they still match the record. */
export async function expectForgotten(
  w: World,
  record: SearchRecord,
  words: string,
): Promise<void> {
  const holder = { ...refOf(record), name: "z-holder", text: `${words} ${w.words(1)}` };
  await w.index(holder);
  const hits = await w.searchFor({ ...record, text: words });
  w.expectFirst(hits, holder, "For its old words, a record ranks below one that still holds them");
  const [stale, rightful] = [hitFor(hits, { ...record, title: undefined }), hitFor(hits, holder)];
  w.t.ok(stale?.rankLexical == null, "The old words no longer match", {
    expected: `no rankLexical on ${label(record)}`,
    actual: stale,
  });
  w.t.ok((stale?.similarity ?? -1) <= (rightful?.similarity ?? 1), "The old vector is gone", {
    expected: `a similarity under ${rightful?.similarity}, that of the record with the words`,
    actual: stale,
  });
}

/** The key holds one of these versions, with its title and its text from the same one. */
export async function expectOneWhole(w: World, versions: SearchRecord[]): Promise<void> {
  const any = { ...(versions[0] as SearchRecord), title: undefined };
  const hits = await w.searchFor(
    { ...any, text: versions.map(({ text }) => text).join(" ") },
    { k: 100 },
  );
  const own = hits.filter((hit) => hitFor([hit], any));
  w.t.ok(own.length <= 1, "A key is one record", { expected: "one hit", actual: own });
  const winner = versions.find((version) => hitFor(own, version));
  w.likely(winner, "The key holds one of the versions written", {
    expected: `one of ${show(versions.map(label))}`,
    actual: hits.map(label),
  });
  if (!winner) return;
  await w.expectFound(winner, "The text is from the same call as the title");
  const loser = versions.find((version) => version.text !== winner.text);
  if (loser) await expectForgotten(w, winner, loser.text);
}
