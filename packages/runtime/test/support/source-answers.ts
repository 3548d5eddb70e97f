import { readdirSync } from "node:fs";
import { runCount, runQuery, sourceMethods } from "@portproof/core";
import { createResolver } from "@portproof/runtime";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readReference, referencePath } from "./dna-files.js";

const kindOf = (kind) => (kind === "Genome" ? "ScopeManifest" : kind);

function translateRule({ scope_inheritance, merge_strategy, tenant_overlay }) {
  return {
    inherit: scope_inheritance && scope_inheritance === "enabled",
    merge: { override_full: "replace", field_level: "fields" }[merge_strategy],
    tenantOverlay: tenant_overlay && tenant_overlay !== "none",
  };
}

function translate(doc) {
  if (doc?.kind === "Genome") {
    const { parent_scope: parentScope, owner_tenant: ownerTenant, ...spec } = doc.spec;
    return { ...doc, kind: kindOf(doc.kind), spec: { ...spec, parentScope, ownerTenant } };
  }
  if (doc?.kind !== "LayerPolicy") return doc;
  const rules = Object.entries(doc.spec.composition_rules).map(([kind, rule]) => [
    kind,
    translateRule(rule),
  ]);
  return { ...doc, spec: { rules: Object.fromEntries(rules) } };
}

async function resolveCase(source, { target, tree, kinds = [] }) {
  for (const [tenant, scopes] of [
    [undefined, tree.scopes],
    ...Object.entries(tree.tenants ?? {}),
  ]) {
    for (const [scope, docs] of Object.entries(scopes)) {
      for (const doc of docs) await source.save(scope, translate(doc), { tenant });
    }
  }
  const resolver = createResolver(source, {
    kinds: kinds.map(({ kind, scope_inheritable }) => ({ kind, inheritable: scope_inheritable })),
  });
  const found = await resolver.resolve({ ...target, kind: kindOf(target.kind) });
  return {
    chain: (await resolver.chain(target.scope, target.tenant)).map(({ scope, tenant }) => [
      scope,
      tenant,
    ]),
    resolved: {
      doc: found.doc,
      is_inherited: found.isInherited,
      contributions_by_field: found.contributionsByField,
      provenance: {
        effective_layer: found.provenance.effectiveLayer,
        steps: found.provenance.steps.map(({ layer: _, etag: __, ...step }) => ({
          ...step,
          version_sha: null,
        })),
      },
    },
  };
}

/** `backend` has `query(kind, query)` and `count(kind, query)`. */
export async function expectOutsideQueries(cases, backend, { inKeyOrder }) {
  expect(cases).toHaveLength(10);
  for (const { name, op, kind, filter, order_by, limit, offset, group_by, expected } of cases) {
    if (op === "count") {
      expect(await backend.count(kind, { filter, groupBy: group_by }), name).toEqual(expected);
      continue;
    }
    const found = await backend.query(kind, { filter, orderBy: order_by, limit, offset });
    const names = inKeyOrder && !order_by ? expected.toSorted() : expected;
    expect(
      found.map(({ metadata }) => metadata.name),
      name,
    ).toEqual(names);
  }
}

const texts = fc.string({ unit: fc.constantFrom(..."aA1%_*[]?^é\uff5e😀\n'\""), maxLength: 3 });
const numbers = fc.constantFrom(
  0,
  1,
  -1,
  0.1,
  0.1 + 0.2,
  0.3,
  9,
  10,
  2 ** 53,
  2 ** 62,
  1e21,
  5e-324,
  -1.7e308,
);
const scalars = fc.oneof(texts, numbers, fc.constantFrom(true, false, null));
const values = fc.oneof(
  scalars,
  scalars,
  fc.array(scalars, { maxLength: 1 }),
  fc.record({ v: scalars }),
);
const paths = fc.constantFrom("v", "v", "w", "v.v", "v.0", "name", "kind", "apiVersion");
const bounds = fc.oneof(texts, numbers);
const operators = {
  eq: scalars,
  neq: scalars,
  in: fc.array(scalars),
  gt: bounds,
  gte: bounds,
  lt: bounds,
  lte: bounds,
  like: texts,
};
const condition = fc.oneof(
  ...Object.entries(operators).map(([name, operand]) => fc.record({ [name]: operand })),
);
const queries = fc.record({
  tenant: fc.constantFrom(undefined, "acme"),
  filter: fc.dictionary(paths, condition, { maxKeys: 1 }),
  orderBy: fc.array(
    fc.tuple(fc.constantFrom("", "-"), paths).map((term) => term.join("")),
    { maxLength: 2 },
  ),
  limit: fc.option(fc.nat(40), { nil: undefined }),
  offset: fc.nat(3),
  groupBy: paths,
});

/** What every reference Source answers besides the contract. `create` gives an empty one. */
export function describeSourceAnswers(name, create) {
  describe(`${name} answers`, () => {
    it("the 13 outside composition cases", async (context) => {
      const files = readdirSync(referencePath(context, "composition/cases"));
      expect(files).toHaveLength(13);
      for (const file of files) {
        const given = readReference(context, "composition/cases", file);
        const { chain, resolved } = readReference(
          context,
          "composition/expected",
          `${given.id}.json`,
        );
        const expected = { chain, resolved: { ...resolved, doc: translate(resolved.doc) } };
        expect(await resolveCase(await create(), given), file).toEqual(expected);
      }
    });

    it("the 10 outside query cases", async (context) => {
      const { docs, cases } = readReference(context, "query/f2-query.json");
      const source = await create();
      for (const doc of docs) await source.save("s", { apiVersion: "v1", ...doc });
      const backend = {
        query: source.query.bind(source, "s"),
        count: source.count.bind(source, "s"),
      };
      await expectOutsideQueries(cases, backend, { inKeyOrder: true });
    });

    const docOf = (n) => ({ apiVersion: "v1", kind: "K", metadata: { name: "n" }, spec: { n } });
    const KEY = { scope: "s", kind: "K", name: "n" };
    const historyOf = async (source) =>
      Promise.all(
        (await source.listVersions(KEY)).map(async ({ id, etag }) => [
          etag,
          (await source.getVersion(KEY, id)).spec.n,
        ]),
      );

    it.for([
      ["writeEntry", { path: "theirs", bytes: "x" }, ["old", "theirs"]],
      ["deleteEntry", "old", []],
    ])("stale_write to a save that has not seen another's %s", async ([method, entry, left]) => {
      const source = await create();
      const entries = [{ path: "old", bytes: "" }];
      const ifMatch = await source.save("s", docOf(1), { entries });
      await source[method](KEY, entry);
      for (const write of [
        () => source.save("s", docOf(2), { ifMatch, entries }),
        () => source.delete(KEY, { ifMatch }),
      ]) {
        await expect(write()).rejects.toMatchObject({ code: "stale_write" });
      }
      expect(await source.listEntries(KEY)).toEqual(left);
      const next = await source.save("s", docOf(2), { ifMatch: (await source.get(KEY)).etag });
      expect(await historyOf(source)).toEqual([
        [next, 2],
        [ifMatch, 1],
      ]);
    });

    it("an unversioned save with a new etag, and the history as it was", async () => {
      const source = await create();
      const first = await source.save("s", docOf(1));
      let etag = first;
      for (const n of [2, 3]) {
        etag = await source.save("s", docOf(n), { unversioned: true, ifMatch: etag });
        expect(await source.get(KEY)).toMatchObject({ doc: docOf(n), etag });
        expect(await historyOf(source)).toEqual([[first, 1]]);
      }
      expect(etag).not.toBe(first);
      const last = await source.save("s", docOf(4));
      expect(await historyOf(source)).toEqual([
        [last, 4],
        [first, 1],
      ]);
      await source.delete(KEY);
      await source.save("s", docOf(5), { unversioned: true });
      expect(await historyOf(source)).toEqual([]);
    });

    it("with results that fit the port's schemas", async () => {
      const source = await create();
      const doc = { apiVersion: "v1", kind: "K", metadata: { name: "n" }, spec: {} };
      const key = { scope: "s", kind: "K", name: "n" };
      const calls = {
        save: ["s", doc, { entries: [{ path: "a", bytes: "" }] }],
        get: [key],
        listKeys: ["s"],
        count: ["s", "K", { groupBy: "v" }],
        readEntry: [key, "a"],
        listVersions: [key],
      };
      for (const [method, args] of Object.entries(calls)) {
        const { params, result } = sourceMethods[method];
        expect(
          result.safeParse(await source[method](...params.parse(args))).error,
          method,
        ).toBeUndefined();
      }
    });
  });
}

/** For a Source that turns queries into SQL. */
export function describeQueryAgreement(name, create) {
  it(`${name} answers generated queries as runQuery and runCount do`, async () => {
    const source = await create();
    const specs = fc.sample(fc.record({ v: values, w: scalars }, { requiredKeys: [] }), {
      numRuns: 120,
      seed: 1,
    });
    for (const [n, spec] of specs.entries()) {
      const doc = { apiVersion: `v${n % 2}`, kind: "K", metadata: { name: `${n % 45}` }, spec };
      await source.save("s", doc, { tenant: n < 80 ? undefined : "acme" });
    }
    const agrees = fc.asyncProperty(queries, async ({ tenant, groupBy, ...query }) => {
      const docs = await source.list("s", { tenant });
      const counting = { filter: query.filter, groupBy };
      expect(await source.query("s", "K", { ...query, tenant })).toEqual(runQuery(docs, query));
      expect(await source.count("s", "K", { ...counting, tenant })).toEqual(
        runCount(docs, counting),
      );
    });
    await fc.assert(agrees, { seed: 1, numRuns: 200 });
  });
}
