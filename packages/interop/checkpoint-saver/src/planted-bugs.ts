import type { MemorySaver } from "@langchain/langgraph-checkpoint";
import { SoundSaver } from "./sound-saver.js";

export type Arguments<Method extends "put" | "putWrites" | "getTuple" | "list"> = Parameters<
  MemorySaver[Method]
>;
export type Answer<Method extends "put" | "getTuple" | "list"> = ReturnType<MemorySaver[Method]>;
type Config = Arguments<"getTuple">[0];

export interface Bug {
  breaks: string;
  mistake: string;
  Saver: typeof SoundSaver;
}

class LimitOffByOne extends SoundSaver {
  override list(...[config, options]: Arguments<"list">): Answer<"list"> {
    return super.list(config, { ...options, limit: options?.limit && options.limit + 1 });
  }
}

class FilterAfterLimit extends SoundSaver {
  override async *list(...[config, options]: Arguments<"list">): Answer<"list"> {
    const { filter = {}, ...rest } = options ?? {};
    for await (const tuple of super.list(config, rest)) {
      const metadata: Record<string, unknown> = { ...tuple.metadata };
      if (Object.entries(filter).every(([key, value]) => metadata[key] === value)) yield tuple;
    }
  }
}

class OldestFirst extends SoundSaver {
  override async *list(...args: Arguments<"list">): Answer<"list"> {
    const tuples = [];
    for await (const tuple of super.list(...args)) tuples.unshift(tuple);
    yield* tuples;
  }
}

export class LostUpdate extends SoundSaver {
  override async putWrites(...args: Arguments<"putWrites">): Promise<void> {
    const { thread_id, checkpoint_ns, checkpoint_id } = args[0].configurable ?? {};
    const key = JSON.stringify([thread_id, checkpoint_ns, checkpoint_id]);
    const copy = new SoundSaver();
    copy.writes[key] = { ...this.writes[key] };
    await copy.putWrites(...args);
    this.writes[key] = copy.writes[key];
  }
}

class PrefixLeak extends SoundSaver {
  override async *list(...[config, options]: Arguments<"list">): Answer<"list"> {
    const prefix = config.configurable?.thread_id;
    if (!prefix) return yield* super.list(config, options);
    for (const thread_id of Object.keys(this.storage).filter((id) => id.startsWith(prefix))) {
      yield* super.list({ configurable: { ...config.configurable, thread_id } }, options);
    }
  }
}

class NotDurable extends SoundSaver {
  constructor() {
    super(undefined);
  }
}

/** Stores each text in a checkpoint's channels as `change` leaves it. */
function storingText(change: (text: string) => string): typeof SoundSaver {
  return class extends SoundSaver {
    override put(...[config, checkpoint, metadata]: Arguments<"put">): Answer<"put"> {
      const json = JSON.stringify(checkpoint.channel_values, (_, value) =>
        typeof value === "string" ? change(value) : value,
      );
      return super.put(config, { ...checkpoint, channel_values: JSON.parse(json) }, metadata);
    }
  };
}

class Latin1Column extends storingText((text) => text.replace(/[^ -ÿ\s]/gu, "?")) {}

class NarrowColumn extends storingText((text) => text.slice(0, 65_535)) {}

function folded(config: Config): Config {
  const thread_id = config.configurable?.thread_id?.toLowerCase();
  return thread_id ? { ...config, configurable: { ...config.configurable, thread_id } } : config;
}

class CaseFolded extends SoundSaver {
  override put(...[config, ...rest]: Arguments<"put">): Answer<"put"> {
    return super.put(folded(config), ...rest);
  }
  override putWrites(...[config, ...rest]: Arguments<"putWrites">): Promise<void> {
    return super.putWrites(folded(config), ...rest);
  }
  override getTuple(config: Config): Answer<"getTuple"> {
    return super.getTuple(folded(config));
  }
  override list(...[config, options]: Arguments<"list">): Answer<"list"> {
    return super.list(folded(config), options);
  }
  override deleteThread(thread: string): Promise<void> {
    return super.deleteThread(thread.toLowerCase());
  }
}

class SharesItsCache extends SoundSaver {
  constructor(earlier?: MemorySaver) {
    super(earlier);
    const { loadsTyped } = this.serde;
    const decoded = new Map<unknown, Promise<unknown>>();
    this.serde.loadsTyped = (type, bytes) => {
      if (!decoded.has(bytes)) decoded.set(bytes, loadsTyped(type, bytes));
      return decoded.get(bytes) as Promise<unknown>;
    };
  }
}

/** The ten that both kits are run on. */
export const plantedBugs: Bug[] = [
  { breaks: "SAV-03", mistake: "returns one more than the limit", Saver: LimitOffByOne },
  { breaks: "SAV-03", mistake: "filters after the limit", Saver: FilterAfterLimit },
  { breaks: "SAV-02", mistake: "lists the oldest first", Saver: OldestFirst },
  { breaks: "SAV-05", mistake: "loses one of two overlapping writes", Saver: LostUpdate },
  { breaks: "SAV-04", mistake: "lists threads by prefix", Saver: PrefixLeak },
  { breaks: "SAV-08", mistake: "forgets everything when reopened", Saver: NotDurable },
  { breaks: "SAV-01", mistake: "mangles text that is not Latin", Saver: Latin1Column },
  { breaks: "SAV-04", mistake: "folds the case of thread ids", Saver: CaseFolded },
  { breaks: "SAV-01", mistake: "cuts values at 64 kB", Saver: NarrowColumn },
  { breaks: "SAV-07", mistake: "returns the object that it caches", Saver: SharesItsCache },
];
