import type { SearchHit, SearchRecord } from "@portproof/core";
import { rule } from "@portproof/kit";
import type { RecordSearchShape } from "./shape.js";
import { type Play, scenario } from "./world.js";

type Field = "scope" | "kind" | "name" | "tenant";

/** Values that become equal when sanitised, folded, parsed, cut short or used as a pattern. */
const LOOKALIKES = [
  ...["a_b", "a/b", "a:b", "a-b", "a b", "a%20b", "a%", "a*", "a\\b"],
  ...["a", "A", " a", "a ", "\u00e9", "e\u0301", "1", "01", "1.0"],
  ...["it's", 'it"s', "..", "../a", "null", "undefined", "default", "__proto__"],
  ...["1", "2"].map((end) => "x".repeat(255) + end),
];

function lookalikesIn(field: Field): Play {
  return scenario(async (w, t) => {
    const shared = w.words(1);
    const records = LOOKALIKES.map((value, at) =>
      w.record("page", { [field]: value, title: `Variant ${at}`, text: `${shared} ${w.words()}` }),
    );
    // Under a name of their own too, or a leak would be merged into the rightful hit.
    const markers =
      field === "name"
        ? []
        : records.map((one, at) => ({
            ...one,
            name: `marker-${at}`,
            text: `${shared} ${w.words(5)}`,
          }));
    await t.resolves(() => w.index(...records, ...markers), `Any text is a valid ${field}`);
    const search = (record: SearchRecord): Promise<SearchHit[]> =>
      t.resolves(() => w.searchFor(record, { kind: record.kind }), `Any ${field} can be searched`);
    for (const [at, record] of records.entries()) {
      const hits = await search(record);
      w.expectFirst(hits, record, `Each ${field} keeps a record of its own`);
      const marker = markers[at];
      if (marker)
        w.expectOnly(hits, [record, marker], `A ${field} matches no other that looks like it`);
    }
    if (field === "tenant")
      t.equal(await w.search(shared), [], "No tenant name stands for the base");
    const [deleted, kept] = [0, 1].map((side) => records.filter((_, at) => at % 2 === side));
    await t.resolves(() => w.delete(...(deleted ?? [])), `Any ${field} can be deleted`);
    for (const record of kept ?? []) {
      w.expectFirst(
        await search(record),
        record,
        `Deleting one ${field} spares those that look like it`,
      );
    }
    for (const record of deleted ?? [])
      w.expectAbsent(await search(record), record, "The deleted record is gone");
  });
}

const NEIGHBOURS: [Field, Field][] = [
  ["scope", "kind"],
  ["scope", "tenant"],
  ["kind", "name"],
  ["name", "tenant"],
  ["tenant", "kind"],
  ["tenant", "scope"],
];

export const tupleKeys = rule<RecordSearchShape>({
  id: "SRCH-08",
  title: "keys are tuples, compared exactly in all four fields",
  mistake: "A key part is sanitised, case-folded, cut short, or matched with LIKE or as words.",
  cases: {
    scope: lookalikesIn("scope"),
    kind: lookalikesIn("kind"),
    name: lookalikesIn("name"),
    tenant: lookalikesIn("tenant"),
    joined: {
      mistake:
        "The parts are joined with a separator that they may hold. Encode the tuple, as JSON does.",
      check: scenario(async (w, t) => {
        const records = NEIGHBOURS.flatMap(([left, right], pair) =>
          [":", "::", "/", "|", "-", "_", ".", "#", " ", ""].flatMap((glue, at) => {
            const own = `p${pair}x${at}`;
            const rest = { kind: own, name: own, tenant: own };
            return [
              w.record("", { ...rest, [left]: `a${glue}b`, [right]: "c" }),
              w.record("", { ...rest, [left]: "a", [right]: `b${glue}c` }),
            ];
          }),
        );
        await t.resolves(() => w.index(...records), "Keys that collide when joined are accepted");
        for (const record of records)
          await w.expectFound(record, "Keys that collide when joined stay two records");
      }),
    },
  },
});
