// A contract of a user's own, with subjects that bring out each part of a report.
import { defineContract, historyRule, rule } from "@portproof/kit";

console.log("a module that prints as it loads");
setInterval(() => {}, 60_000);

const model = {
  unscoped: true,
  initial: () => ({ total: 0 }),
  writes: [() => ({ method: "add", args: [1], apply: (state) => ++state.total })],
  reads: [() => ({ method: "read", args: [], apply: (state) => state.total })],
};

export const contract = defineContract({
  id: "counter",
  title: "Counters",
  methods: ["add", "read"],
  rules: [
    rule({
      id: "CNT-01",
      title: "a counter starts at 0, and adds up",
      mistake: "It keeps only the last amount.",
      cases: {
        async new(t) {
          t.equal({ total: await (await t.create()).read() }, { total: 0 }, "A new counter is 0");
        },
        async sum(t) {
          const counter = await t.create();
          t.equal([await counter.add(2), await counter.add(3)], [2, 5], "2 and 3 make 5");
        },
      },
    }),
    historyRule({ model: () => model }),
  ],
});

function counter(name, add, members = {}) {
  const create = () => {
    const state = { total: 0 };
    return { add: async (amount) => add(state, amount), read: async () => state.total };
  };
  return { name, create, timeoutMs: 120_000, ...members };
}

const add = (state, amount) => (state.total += amount);

const sound = counter("sound", add);
const overwrites = counter("overwrites", (state, amount) => (state.total = amount));
const racy = counter("racy", async (state, amount) => {
  const { total } = state;
  await null;
  state.total = total + amount;
  return state.total;
});

const NASTY =
  "<script>document.title='ran'</script><img src=x>]]>&amp;\"|```\n# [a](b)\0\u001b[2J\ud800\uffff postgres://me:hunter2@db/x ";

const nasty = {
  name: NASTY,
  timeoutMs: 120_000,
  create: () => ({
    read: async () => NASTY,
    add: () => Promise.reject(new Error(NASTY)),
  }),
  skip: { race: NASTY },
  afterAll: () => Promise.reject(new Error(NASTY)),
};

export const subjects = [sound, overwrites, racy, nasty];

export const adopting = [
  { ...overwrites, knownFailures: { "CNT-01/new": "fixed since", "LIN-01": "our own words" } },
  counter("exits", (state, amount) => (amount === 3 ? process.exit(3) : add(state, amount))),
];

export const hopeless = { create: () => ({}) };

export default {
  contract,
  reference: sound,
  mutants: [
    { name: "overwrites", breaks: "CNT-01", mistake: "sets the total", fixture: overwrites },
    { name: "racy", breaks: "LIN-01", mistake: "reads, waits and writes", fixture: racy },
    { name: "misnamed", breaks: "CNT-01", mistake: "names the wrong rule", fixture: racy },
  ],
};

export const partial = { ...sound, skip: { race: "no server" } };

export const twoFaults = {
  timeoutMs: 120_000,
  create: () => ({
    add: (amount) => Promise.reject(new Error(`cannot parse "${amount}"`)),
    read: async () => 7,
  }),
};

export const crashesBeside = counter("exits", async (state, amount) => {
  if (amount === 3) process.exit(3);
  return add(state, amount);
});
