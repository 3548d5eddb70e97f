import { rule, show } from "@portproof/kit";
import { LENGTHS, MANY, range, TEXTS, textOfLength, UNSTORABLE_TEXTS } from "@portproof/probes";
import { anyFilter, exact, offers, replaces, servedSplit, stores } from "./filters.js";
import { expectDurable } from "./handle-rules.js";
import { added, type Lab, large } from "./lab.js";
import type { Filter, Hit, Row, VectorStoreShape } from "./shape.js";
import { idsOf, type Subject } from "./subject.js";

const OWN = "A hit carries its own row's text and metadata";

const withText = (row: Row): Row => ({ ...row, text: `Line one of ${row.id}.\nLine two.` });

export const ownText = rule<VectorStoreShape>({
  id: "VEC-17",
  title: "a hit carries its own row's text, as last written, and text and metadata stay apart",
  mistake:
    "The text is not stored, is read from another field than it is written to, or is paired by position.",
  needs: ["text"],
  cases: {
    "own-row": added([], undefined, async (lab) => {
      const { filter, rows } = lab.split(4, 4);
      const subject = await lab.open(lab.shuffled(rows.map(withText)));
      await subject.expectMetadata(subject.everything(), OWN);
      if (anyFilter.met(lab.capabilities))
        await subject.expectMetadata(subject.everything(filter), OWN);
    }),
    "equal-texts": added([], "Rows are keyed or de-duplicated by their text.", async (lab) => {
      const subject = await lab.open(
        lab.rows(2).map((row) => ({ ...row, text: "Page left blank" })),
      );
      await subject.write([{ ...lab.row(), text: "Page left blank" }]);
      await subject.expectContents("Rows with the same text are all kept");
    }),
    rewritten: added([replaces], "A second write of an id keeps the old text.", async (lab) => {
      const subject = await lab.open(lab.rows(2).map(withText));
      await subject.write([{ ...(subject.rows[0] as Row), text: "A new text" }]);
      await subject.expectMetadata(subject.everything(), "A hit carries the text last written");
    }),
    "reserved-keys": added(
      [stores("string")],
      "Metadata is spread over the fields of the stored record.",
      async (lab) => {
        for (const name of ["text", "content", "pageContent", "id", "embedding", "vector"]) {
          // A store with fixed columns refuses a key when it is made.
          const subject = await lab.open([], [{ name, type: "string" }]).catch(() => undefined);
          if (
            !(await subject?.tryWrite(lab.rows(2, { [name]: "from the metadata" }).map(withText)))
          )
            continue;
          await subject?.expectContents(
            `Rows with the metadata key "${name}" are refused or found`,
          );
          await subject?.expectMetadata(
            subject.everything(),
            `Text and metadata stay apart under the key "${name}"`,
          );
        }
        await (await lab.open(lab.rows(1).map(withText))).expectContents(
          "The store works with plain keys",
        );
      },
    ),
    "not-in-metadata": added(
      ["metadata"],
      "The stored record is handed back whole as the metadata.",
      async (lab) => {
        const subject = await lab.open(lab.rows(3).map(withText));
        for (const { text, metadata = {} } of await subject.expectNearest(
          subject.everything(),
          "The rows are found",
        )) {
          const keys = Object.keys(metadata).filter((key) => text && metadata[key] === text);
          lab.t.equal(keys, [], "No key of a hit's metadata holds its text");
        }
      },
    ),
    unstorable: added(
      [],
      "Text from a PDF often holds U+0000, which the backend refuses or stops at. See `anyText`.",
      async (lab) => {
        const { anyText } = lab.capabilities;
        const subject = await lab.open(lab.rows(1).map(withText));
        for (const text of UNSTORABLE_TEXTS) {
          const rows = [{ ...lab.row(), text }];
          await (anyText ? subject.write(rows) : subject.tryWrite(rows));
        }
        const plain = (text: unknown): unknown =>
          anyText && typeof text === "string" ? text.replace(/[^!-~]/g, "") : text;
        for (const { id, text } of await subject.expectNearest(
          subject.everything(),
          "The rows are found",
        )) {
          const promise = anyText
            ? "No more than the odd character is lost"
            : "Such a text is refused, or kept whole";
          lab.t.equal(plain(text), plain(subject.rows.find((row) => row.id === id)?.text), promise);
        }
      },
    ),
    "large-total": large(
      added([], "The backend ends a request or an answer at 1 MB.", async (lab) => {
        const subject = await lab.open(
          lab.rows(100).map((row) => ({ ...row, text: row.id + textOfLength(11_000) })),
        );
        subject.expectCarried(
          await subject.expectNearest(subject.everything(), "100 long texts are found"),
          OWN,
        );
      }),
    ),
    "second-handle": added(["reopen"], "The text is kept in memory, and not saved.", async (lab) =>
      expectDurable(lab, await lab.open(lab.rowsAt([30, 10]).map(withText))),
    ),
  },
});

const NEAREST = "A text finds the rows nearest to its embedding";

async function openByText(lab: Lab, rows: Row[]): Promise<Subject> {
  const subject = await (await lab.open()).byText();
  await subject.write(rows);
  return subject;
}

/** Each `k` is another than the defaults of 4 and 10. */
async function expectSearches(lab: Lab, subject: Subject, filter?: Filter): Promise<void> {
  for (const k of [1, 3, 12]) {
    const hits = await subject.expectNearest(
      { vector: lab.atAngle(0), k, ...(filter && { filter }) },
      NEAREST,
    );
    subject.expectCarried(hits, OWN);
  }
}

const spread = (lab: Lab): Row[] => lab.shuffled(lab.rowsAt(range(14).map((at) => 6 * at)));

/** Rows that match, behind nearer ones that do not. */
function behindOthers(lab: Lab): { filter: Filter; rows: Row[] } {
  const { filter, inside, outside } = servedSplit(lab.capabilities);
  return {
    filter,
    rows: [...lab.rowsAt(range(14), outside), ...lab.rowsAt([60, 40, 80, 50], inside)],
  };
}

const DROPPED = "The text route does not hand `k`, the filter or the ids on to the vector route.";

export const embedded = rule<VectorStoreShape>({
  id: "VEC-18",
  title: "rows that are added or asked for as text behave as they do with the embedder's vectors",
  mistake: DROPPED,
  needs: ["embeds"],
  cases: {
    "added-as-text": added([], undefined, async (lab) => {
      const subject = await openByText(lab, spread(lab));
      await expectSearches(lab, await subject.byText(false));
    }),
    "asked-as-text": added([], undefined, async (lab) =>
      expectSearches(lab, await openByText(lab, spread(lab))),
    ),
    filter: added([anyFilter], undefined, async (lab) => {
      const { filter, rows } = behindOthers(lab);
      await expectSearches(lab, await openByText(lab, rows), filter);
    }),
    retriever: added([offers("no-scores")], undefined, async (lab) => {
      const { filter, rows } = behindOthers(lab);
      const subject = await (await openByText(lab, rows)).via("no-scores");
      await expectSearches(lab, subject);
      if (anyFilter.met(lab.capabilities)) await expectSearches(lab, subject, filter);
    }),
    rewritten: added([replaces], undefined, async (lab) => {
      const subject = await openByText(lab, lab.rowsAt([10, 30, 50]));
      await subject.write([{ ...lab.row(lab.atAngle(70)), id: (subject.rows[0] as Row).id }]);
      await expectSearches(lab, subject);
    }),
    "odd-texts": added(
      ["text"],
      "A text is cleaned or cut for the embedder, and that copy is stored.",
      async (lab) => {
        const subject = await openByText(lab, lab.rows(1));
        const long = LENGTHS.slice(0, 5).map(textOfLength);
        for (const text of [...Object.values(TEXTS).flat(), ...long])
          await subject.tryWrite([{ ...lab.row(), text }]);
        await subject.expectMetadata(
          subject.everything(),
          "A text is refused, or comes back whole",
        );
      },
    ),
    "query-or-document": added(
      [],
      "A query is embedded as a document, or the reverse. Many models tell them apart.",
      async (lab) => {
        await (await openByText(lab, lab.rows(2))).ask({ vector: lab.vector(), k: 1 });
        lab.t.equal(lab.embedder.misused, [], "No text is embedded by the call for the other role");
      },
    ),
    "1025-texts": large(
      added(
        [],
        "Texts are embedded in batches, and a later batch gets the wrong ids or vectors.",
        async (lab) => {
          const subject = await (await openByText(lab, lab.rows(MANY))).byText(false);
          await subject.expectContents("Every text is found");
          for (const at of [16, 100, 256, 512, 1000, 1024]) {
            const { vector } = subject.rows[at] as Row;
            subject.expectCarried(
              await subject.expectNearest({ vector, k: 1 }, "A text's own vector finds its id"),
              OWN,
            );
          }
        },
      ),
    ),
    "embedder-fails": added(
      [],
      "The failure is swallowed, or old rows are deleted before the texts are embedded.",
      async (lab) => {
        const subject = await openByText(lab, lab.rowsAt([10, 30, 50]));
        const again = replaces.met(lab.capabilities)
          ? [{ ...lab.row(), id: (subject.rows[0] as Row).id }]
          : [];
        lab.embedder.failing = true;
        await lab.t.rejects(
          () => subject.send([...again, lab.row()]),
          [],
          "A write fails if the embedder does",
        );
        await lab.t.rejects(
          () => subject.call("queryText", { text: "A new question", k: 1 }),
          [],
          "A query fails if the embedder does",
        );
        lab.embedder.failing = false;
        await subject.settle();
        await expectSearches(lab, subject);
      },
    ),
  },
});

interface Picking {
  k: number;
  fetchK: number;
  lambda: number;
  filter?: Filter;
}

/** The picks are distinct rows from among the `fetchK` nearest that match, and the nearest is one. */
async function expectPicks(lab: Lab, subject: Subject, picking: Picking): Promise<Hit[]> {
  const { k, fetchK, filter } = picking;
  await subject.byText();
  const text = lab.embedder.textFor(lab.atAngle(0), "query");
  await subject.requireEmbedder();
  const hits = await subject.must("queryDiverse", { text, ...picking });
  subject.expectNoStranger(hits, filter, "The picks are distinct rows that match");
  // Every row here has length 1, and the query lies on the first axis.
  const pool = idsOf(
    subject.matching(filter).sort((a, b) => Number(b.vector[0]) - Number(a.vector[0])),
  ).slice(0, fetchK);
  const due = Math.min(k, pool.length);
  const evidence = { expected: `${due} of ${show(pool)}, with the first`, actual: idsOf(hits) };
  lab.t.ok(hits.length <= due, "No more rows are picked than k and fetchK allow", evidence);
  lab.demand(
    hits.filter(({ id }) => pool.includes(id)).length / due,
    "The picks come from the fetchK nearest",
    evidence,
  );
  lab.demand(
    Number(idsOf(hits).includes(pool[0] as string)),
    "The nearest row is picked",
    evidence,
  );
  subject.expectCarried(hits, OWN);
  return hits;
}

export const diverse = rule<VectorStoreShape>({
  id: "VEC-28",
  title:
    "`queryDiverse` picks k distinct rows from the `fetchK` nearest that match, as `lambda` weighs them",
  mistake:
    "The picks are places in one list and are looked up in another, or an option is dropped.",
  needs: ["diverse"],
  cases: {
    counts: added([], undefined, async (lab) => {
      const subject = await lab.open(spread(lab).map(withText));
      for (const [k, fetchK] of [
        [3, 6],
        [6, 30],
        [5, 2],
        [20, 30],
      ] as const) {
        await expectPicks(lab, subject, { k, fetchK, lambda: 0.3 });
      }
    }),
    filter: added([anyFilter], undefined, async (lab) => {
      const { filter, rows } = behindOthers(lab);
      await expectPicks(lab, await lab.open(rows), { k: 2, fetchK: 3, lambda: 0.5, filter });
    }),
    lambda: added(
      [exact],
      "`lambda` is inverted or ignored, or 0 is taken for none.",
      async (lab) => {
        const subject = await lab.open(lab.rowsAt([-50, 22, 20, 175]));
        const [different, copy, nearest, opposite] = idsOf(subject.rows);
        for (const [lambda, fetchK, second] of [
          [1, 3, copy],
          [0.5, 3, different],
          [0, 4, opposite],
        ] as const) {
          const hits = await expectPicks(lab, subject, { k: 2, fetchK, lambda });
          lab.t.equal(
            idsOf(hits).sort(),
            [nearest, second].sort(),
            `A lambda of ${lambda} weighs nearness by that much, and variety by the rest`,
          );
        }
      },
    ),
  },
});
