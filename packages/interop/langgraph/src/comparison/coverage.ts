/** A group of the validation kit's cases, and our cases that check the same, or why none does. */
export interface Covered {
  theirs: string;
  titles: RegExp;
  ours?: string[];
  why?: string;
}

/** The first that fits a title counts. */
export const COVERAGE: Covered[] = [
  {
    theirs: "Migrating the pending sends of formats before `v: 4`",
    titles: /migrate pending sends/,
    why: "LangGraph no longer writes those formats.",
  },
  {
    theirs: "Storing only the channels that changed",
    titles: /only store channel_values/,
    why: "A graph cannot tell, and the kit excuses LangGraph's own savers by name.",
  },
  {
    theirs: "`getDeltaChannelHistory`",
    titles: /#getDeltaChannelHistory/,
    why: "It is in beta. SAV-01/parent, SAV-05/outlast-the-step and SAV-14 check what the base class builds it from.",
  },
  {
    theirs: "`put` answers with nothing but thread, namespace and id",
    titles: /config with only thread_id/,
    why: "A graph passes over further keys. SAV-01/config checks those three.",
  },
  {
    theirs: "A call with no thread, or a write with no checkpoint",
    titles: /should fail if|thread_id is undefined/,
    ours: ["SAV-04/no-thread"],
  },
  {
    theirs: "The default namespace",
    titles: /default to empty namespace/,
    ours: ["SAV-01/no-namespace"],
  },
  { theirs: "An unknown id", titles: /checkpoint_id is not found/, ours: ["SAV-02/unknown-id"] },
  { theirs: "Channels of an ancestor", titles: /carried over/, ours: ["SAV-10/unchanged"] },
  { theirs: "Pending writes", titles: /#putWrites|the writes against/, ours: ["SAV-05/whole"] },
  {
    theirs: "Checkpoint, metadata, config and parent, by id and as the latest",
    titles: /#(put|getTuple) .*success cases/,
    ours: [
      "SAV-01/checkpoint",
      "SAV-01/metadata",
      "SAV-01/config",
      "SAV-01/parent",
      "SAV-02/latest",
    ],
  },
  {
    theirs: "`list` by thread, namespace, `limit`, `before` and `filter`",
    titles: /#list 'should return/,
    ours: [
      "SAV-02/unknown-thread",
      "SAV-04/namespaces",
      "SAV-03/every-namespace",
      "SAV-03/limit",
      "SAV-03/before",
      "SAV-03/filter",
      "SAV-03/filter-and-limit",
      "SAV-17/every-thread",
    ],
    why: "A list with no thread is under `strict`, since a graph always names its thread.",
  },
  { theirs: "`deleteThread`", titles: /#deleteThread/, ours: ["SAV-06/every-namespace"] },
];
