import type {
  ChannelVersion,
  ChannelVersions,
  CheckpointConfig,
  CheckpointListOptions,
  CheckpointSaver,
  CheckpointTuple,
  GraphCheckpoint,
} from "@portproof/core";
import {
  checkpointId,
  checkpointOf,
  configOf,
  forAnySaver,
  listAll,
  METADATA,
  TASK_PATH,
  uuid,
} from "./calls.js";
import type { SaverCheck } from "./shape.js";

export type Writes = [channel: string, value: unknown][];
export type PendingWrites = NonNullable<CheckpointTuple["pendingWrites"]>;

/** A checkpoint, with all that `put` takes for it. */
export interface Step {
  id: string;
  parent: Step | undefined;
  checkpoint: GraphCheckpoint;
  metadata: object;
  newVersions: ChannelVersions;
  /** The greatest of its versions. */
  version: ChannelVersion;
}

interface StepOptions {
  /** The step before it, by default. */
  parent?: Step | undefined;
  id?: string;
  /** Channels that get a new version and lose their value. */
  cleared?: string[];
  metadata?: object;
}

/** One namespace of one thread, driven as a graph drives it. Every thread uses the same ids. */
export class Thread {
  readonly saver: CheckpointSaver;
  readonly id: string;
  readonly namespace: string;
  readonly #t: SaverCheck;
  #last: Step | undefined;
  #steps = 0;

  static async open(t: SaverCheck): Promise<Thread> {
    return new Thread(t, await t.create());
  }

  constructor(t: SaverCheck, saver: CheckpointSaver, id = uuid(1), namespace = "") {
    this.#t = t;
    this.saver = saver;
    this.id = id;
    this.namespace = namespace;
  }

  /** Another namespace, or another thread, of the same saver. */
  beside(namespace: string, id = this.id): Thread {
    return new Thread(this.#t, this.saver, id, namespace);
  }

  config(step?: Pick<Step, "id">): CheckpointConfig {
    return configOf(this.id, this.namespace, step?.id);
  }

  /** The next checkpoint, which holds its parent's values and these. It is not put yet. */
  draft(changes: Record<string, unknown> = {}, options: StepOptions = {}): Step {
    const step = this.#steps++;
    const { id = checkpointId(1 + step), parent = this.#last, cleared = [] } = options;
    const version = this.saver.getNextVersion(parent?.version);
    const newVersions = Object.fromEntries(
      [...Object.keys(changes), ...cleared].map((channel) => [channel, version]),
    );
    const values = { ...parent?.checkpoint.channel_values, ...changes };
    for (const channel of cleared) delete values[channel];
    const earlier = parent?.checkpoint.channel_versions;
    const checkpoint = checkpointOf(id, values, { ...earlier, ...newVersions });
    if (earlier) checkpoint.versions_seen = { node: { ...earlier } };
    const metadata = { ...METADATA, step, ...options.metadata };
    this.#last = { id, parent, checkpoint, metadata, newVersions, version };
    return this.#last;
  }

  /** The saver gets copies, so that it cannot change what is expected of it. */
  async put(step: Step, config = this.config(step.parent)): Promise<CheckpointConfig> {
    const [checkpoint, metadata, newVersions] = structuredClone([
      step.checkpoint,
      step.metadata,
      step.newVersions,
    ] as const);
    const put = (): Promise<CheckpointConfig> =>
      this.saver.put(config, forAnySaver(checkpoint), metadata, newVersions);
    const answer = await this.#t.resolves(put, "put saves a checkpoint");
    await this.#t.settle(this.saver);
    return answer;
  }

  async step(changes?: Record<string, unknown>, options?: StepOptions): Promise<Step> {
    const step = this.draft(changes, options);
    await this.put(step);
    return step;
  }

  async write(step: Step, task: string, writes: Writes, path = TASK_PATH): Promise<void> {
    await this.#t.resolves(
      () => this.saver.putWrites(this.config(step), structuredClone(writes), task, path),
      "putWrites saves a task's writes",
    );
    await this.#t.settle(this.saver);
  }

  /** With no step, the latest. */
  get(step?: Pick<Step, "id">): Promise<CheckpointTuple | undefined> {
    return this.#t.resolves(() => this.saver.getTuple(this.config(step)), "getTuple answers");
  }

  list(options?: CheckpointListOptions, config = this.config()): Promise<CheckpointTuple[]> {
    return this.#t.resolves(() => listAll(this.saver, config, options), "list answers");
  }

  async expectListed(
    options: CheckpointListOptions | undefined,
    steps: Step[],
    promise: string,
  ): Promise<void> {
    const listed = (await this.list(options)).map(({ checkpoint }) => checkpoint.id);
    const due = steps.map(({ id }) => id);
    this.#t.equal(listed, due, promise);
  }

  /** Compares one part of a step's tuple, as `getTuple` and as `list` give it. */
  async expect(
    step: Step,
    part: (tuple: CheckpointTuple) => unknown,
    due: unknown,
    promise: string,
  ): Promise<void> {
    const got = await this.get(step);
    this.#t.equal(got ? part(got) : "no checkpoint", due, `${promise}, from getTuple`);
    const listed = (await this.list()).find(({ checkpoint }) => checkpoint.id === step.id);
    this.#t.equal(listed ? part(listed) : "no checkpoint", due, `${promise}, from list`);
  }

  expectValues(step: Step, promise: string): Promise<void> {
    const due = step.checkpoint.channel_values;
    return this.expect(step, ({ checkpoint }) => checkpoint.channel_values, due, promise);
  }

  /** In any order, which is SAV-14's concern. */
  expectWrites(step: Step, due: PendingWrites, promise: string): Promise<void> {
    const sorted = (writes: PendingWrites = []): PendingWrites =>
      writes.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    return this.expect(step, ({ pendingWrites }) => sorted(pendingWrites), sorted(due), promise);
  }
}
