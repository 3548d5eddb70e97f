import { rule } from "@portproof/kit";
import { KIND, OTHER_API_VERSION, SCOPE, TENANT, withTenant } from "./documents.js";
import { type EitherCase, onEitherHandle } from "./handles.js";
import { type Arguments, everyCall, isDeclared, type Member } from "./members.js";
import type { SourceCheck, SourceShape } from "./shape.js";
import { open, type Subject } from "./subject.js";

type Write = [member: Member, given?: Partial<Arguments>];

const OWN = { tenant: TENANT };
const WRITES: Write[] = [
  ["save"],
  ["save"],
  ["writeEntry"],
  ["writeEntry"],
  ["saveDraft"],
  ["saveDraft"],
  ["publish"],
  ["deleteEntry"],
  ["save", OWN],
  ["writeEntry", OWN],
  ["saveDraft", OWN],
  ["publish", OWN],
  ["saveDraft"],
  ["discardDraft"],
  ["save", { apiVersion: OTHER_API_VERSION }],
  ["delete", OWN],
  ["delete"],
];

/** What every read gives, but for what may differ between two scopes with the same history. */
async function answersOf(t: SourceCheck, source: Subject, scope: string): Promise<unknown> {
  const { tenants } = t.capabilities;
  const answers = [
    await source.snapshot(scope),
    tenants && (await source.listOverlay(scope, TENANT)),
  ];
  for (const options of (tenants ? [undefined, TENANT] : [undefined]).map(withTenant)) {
    const bare = await t.attempt(() => source.get({ scope, kind: KIND, name: "a", ...options }));
    answers.push(
      bare.ok ? bare.value?.doc : bare.code,
      await source.list(scope, options),
      await source.list(scope, { kinds: [KIND], ...options }),
      await source.query(scope, KIND, { filter: { from: { neq: "" } }, ...options }),
      (await source.count(scope, KIND, { groupBy: "from", ...options })).groups,
    );
  }
  const comparable = (field: string, value: unknown): unknown => {
    if (field === "versions") return Object(value).length;
    return field === "etag" || field === "scopes" ? undefined : value;
  };
  return JSON.parse(JSON.stringify(answers, comparable));
}

/** After each write, a scope that is read all along is compared with one that never was. */
const readAllAlong: EitherCase = async (t, other) => {
  const reader = await open(t);
  const writer = await other(reader);
  const writes = WRITES.filter(
    ([member, given]) => isDeclared(t, member) && (t.capabilities.tenants || !given?.tenant),
  );
  const make = async (scope: string, step: number): Promise<void> => {
    const [member, given] = writes[step] as Write;
    const calls = everyCall(writer, { ...given, scope, content: `write ${step}` });
    await t.resolves(
      () => calls.find((call) => call.member === member)?.run(),
      `${member} succeeds`,
    );
    await reader.settle();
  };
  for (const [last, [member]] of writes.entries()) {
    for (let step = 0; step <= last; step++) await make(`unread-${last}`, step);
    const due = await answersOf(t, reader, `unread-${last}`);
    // Read again, in case the writes to the other scope emptied a cache.
    await answersOf(t, reader, SCOPE);
    await make(SCOPE, last);
    const promise = `Every read shows the effect of ${member}`;
    t.equal(await t.resolves(() => answersOf(t, reader, SCOPE), promise), due, promise);
  }
};

export const freshReads = rule<SourceShape>({
  id: "SRC-33",
  title: "every read shows every kind of write, whatever was read before",
  mistake: "One kind of write does not clear one of the caches, or clears it for one layer only.",
  needs: ["write"],
  since: 2,
  tags: ["large"],
  cases: onEitherHandle({ "each-write": readAllAlong }),
});
