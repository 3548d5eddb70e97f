// A contract for a port of your own, with its proof. Run it with `npx vitest run`.
import {
  type Context,
  defineContract,
  due,
  type Fixture,
  historyRule,
  type ModelCommand,
  modelRule,
  type PortModel,
  replacing,
  rule,
} from "portproof/kit";
import { describeContract, describeProof } from "portproof/kit/vitest";
import { defineTable, probeRules, slot } from "portproof/probes";

// 1. The port.
interface Drafts {
  save(user: string, name: string, text: string): Promise<void>;
  load(user: string, name: string): Promise<string | undefined>;
  /** Removes the draft and returns it. Of two callers, one gets it. */
  take(user: string, name: string): Promise<string | undefined>;
}

interface DraftsShape {
  adapter: Drafts;
  capabilities: object;
  supplies: object;
  members: object;
}

// 2. Rules, for what is particular to it.
const takenOnce = rule<DraftsShape>({
  id: "DRA-01",
  title: "a draft is taken once",
  mistake: "take returns the draft and leaves it there.",
  cases: {
    async twice(t) {
      const drafts = await t.create();
      await drafts.save("ada", "letter", "Dear Grace");
      t.equal(await drafts.take("ada", "letter"), "Dear Grace", "take returns the draft");
      t.equal(await drafts.take("ada", "letter"), undefined, "A second take finds nothing");
    },
  },
});

// 3. Probes, for what every store needs: odd keys and text, sizes, races, outages.
const table = defineTable<DraftsShape>()({
  slots: { user: slot.key(), name: slot.key(), text: slot.text() },
  write: (drafts, { user, name, text }) => drafts.save(user, name, text),
  rewrite: "replaces",
  reads: {
    load: {
      async call(drafts, { user, name }) {
        const text = await drafts.load(user, name);
        return text === undefined ? undefined : { text };
      },
    },
  },
  changes: { take: { call: (drafts, { user, name }) => drafts.take(user, name) } },
});

// 4. A model, for what takes a sequence of calls.
type State = Record<string, string>;

const save: ModelCommand<State> = ({ space, key, serial }) => {
  const [name, text] = [key(["a", "b"]), `text ${serial}`];
  const apply = (state: State): unknown => {
    state[name] = text;
    return due.anything();
  };
  return { method: "save", args: [space, name, text], apply };
};
const load: ModelCommand<State> = ({ space, key }) => {
  const name = key(["a", "b"]);
  return { method: "load", args: [space, name], apply: (state) => state[name] };
};
const take: ModelCommand<State> = ({ space, key }) => {
  const name = key(["a", "b"]);
  const apply = (state: State): unknown => {
    const text = state[name];
    delete state[name];
    return text;
  };
  return { method: "take", args: [space, name], apply };
};
const model = (): PortModel<State> => ({
  initial: () => ({}),
  writes: [save, take],
  reads: [load],
});

export const draftsContract = defineContract<DraftsShape>({
  id: "drafts",
  title: "Drafts by user and name",
  methods: ["save", "load", "take"],
  rules: [
    takenOnce,
    ...probeRules([table]),
    modelRule({ model, contract: { name: "draftsContract", from: "./drafts-contract.js" } }),
    historyRule({ model }),
  ],
});

// 5. An adapter, and its fixture.
function mapDrafts(rows: Map<string, string>): Drafts {
  const keyOf = (user: string, name: string): string => JSON.stringify([user, name]);
  return {
    save: async (user, name, text) => void rows.set(keyOf(user, name), text),
    load: async (user, name) => rows.get(keyOf(user, name)),
    async take(user, name) {
      const text = rows.get(keyOf(user, name));
      rows.delete(keyOf(user, name));
      return text;
    },
  };
}

const backends = new Map<string, Map<string, string>>();

function open({ namespace, defer }: Context<DraftsShape>): Drafts {
  const rows = backends.get(namespace) ?? new Map();
  backends.set(namespace, rows);
  defer(() => backends.delete(namespace));
  return mapDrafts(rows);
}

const fixture: Fixture<DraftsShape> = { create: open, reopen: open };

describeContract(draftsContract, "mapDrafts", fixture);

// 6. The proof: each rule catches a mistake, and correct adapters pass.
const leavesIt = replacing(fixture, (sound) => ({ take: sound.load }));
const takesInTwoSteps = replacing(fixture, (sound) => ({
  async take(user, name) {
    const text = await sound.load(user, name);
    await sound.take(user, name);
    return text;
  },
}));
const savesLate = replacing(fixture, (sound) => ({
  save: (...args) => Promise.resolve().then(() => sound.save(...args)),
}));

describeProof(draftsContract, {
  mutants: [
    { name: "leaves-it", breaks: "DRA-01", mistake: "only reads", fixture: leavesIt },
    { name: "leaves-it-for-later", breaks: "MOD-01", mistake: "only reads", fixture: leavesIt },
    {
      name: "two-steps",
      breaks: "LIN-01",
      mistake: "reads, then deletes",
      fixture: takesInTwoSteps,
    },
  ],
  variants: [
    { name: "one-handle", fixture: { create: () => mapDrafts(new Map()) } },
    { name: "saves-late", fixture: savesLate },
  ],
});
