import type { Eraser, ErasureSelector, Scope } from "@portproof/core";
import { systemClock } from "@portproof/core";
import type { CaseDefinition, Check } from "@portproof/kit";
import { intercept } from "@portproof/probes";
import { createEraser, type EraserOptions } from "@portproof/runtime";
import { AMPLE, episode } from "../episode-store/probes.js";
import { currentFacts, seen } from "../profile-store/probes.js";
import { now, OTHER_ORG, OTHER_USER, SCOPE } from "../stores/shape.js";
import type { ErasureShape, ErasureSubject, PlantedCopy, ProbedSurface } from "./shape.js";

export type Kind = ErasureSelector["kind"];
export type ErasureCheck = Check<ErasureShape>;

/** One episode, the fact derived from it, and its copy on each surface. */
export interface Memory extends PlantedCopy {
  scope: Scope;
  key: string;
}

interface Filing extends Pick<Memory, "scope" | "sessionId" | "key"> {
  surfaces: readonly ProbedSurface[];
  derivedAt: string;
  /** What the surfaces get in place of the text. */
  copied: string;
}

const REQUIRED = {
  watermarks: ["get", "Without them a write that is in flight brings erased content back"],
  accessEvents: ["list", "Without them nobody can show that an erasure took place"],
} as const;

export function selectorFor(kind: Kind, ...memories: Memory[]): ErasureSelector {
  if (kind === "all") return { kind };
  const ids = memories.map((one) => (kind === "episodes" ? one.episodeId : one.sessionId));
  return { kind, ids: [...new Set(ids)] };
}

export function reaches(kind: Kind, { keyedBy }: ProbedSurface): boolean {
  return kind === "all" || keyedBy === "episode" || (keyedBy === "session" && kind === "sessions");
}

/** A subject under test, with the steps that the cases share. */
export class Scene {
  readonly t: ErasureCheck;
  readonly subject: ErasureSubject;
  readonly episodes: ErasureSubject["episodes"];
  readonly profile: ErasureSubject["profile"];
  readonly watermarks: ErasureSubject["watermarks"];
  readonly accessEvents: ErasureSubject["accessEvents"];
  #remembered = 0;

  constructor(t: ErasureCheck, subject: ErasureSubject) {
    for (const [member, [method, why]] of Object.entries(REQUIRED)) {
      const isGiven = typeof Object(Reflect.get(subject, member))[method] === "function";
      t.ok(isGiven, `An erasure fixture must give \`${member}\`. ${why}`);
    }
    for (const member of ["episodes", "profile", "surfaces"] as const)
      t.ok(subject[member], `An erasure fixture must give \`${member}\``);
    this.t = t;
    this.subject = subject;
    this.episodes = this.#watched("episodes", subject.episodes);
    this.profile = this.#watched("profile", subject.profile);
    this.watermarks = this.#watched("watermarks", subject.watermarks);
    this.accessEvents = this.#watched("accessEvents", subject.accessEvents);
  }

  get time(): string {
    return new Date(now(this.t)).toISOString();
  }

  /** An eraser over the declared surfaces, or over these. */
  eraser(surfaces = this.subject.surfaces.map((one) => one.surface)): Eraser {
    const { t, subject } = this;
    const { episodes, profile, watermarks, accessEvents } = subject;
    const clock = t.capabilities.clock === "injected" ? t.clock : systemClock;
    const parts: unknown = { episodes, profile, watermarks, accessEvents, surfaces, clock };
    return this.#watched(
      "eraser",
      subject.eraser?.(surfaces) ?? createEraser(parts as EraserOptions),
    );
  }

  async erase(selector: ErasureSelector, scope: Scope = SCOPE): Promise<void> {
    const actual = await this.t.resolves(() => this.eraser().erase(scope, selector), "It erases");
    this.t.ok(actual.complete, "The erasure is complete", { expected: "complete: true", actual });
  }

  async remember(text: string, filing: Partial<Filing> = {}): Promise<Memory> {
    const { scope = SCOPE, sessionId = "s1", surfaces = this.subject.surfaces } = filing;
    const { key = `key${this.#remembered++}`, derivedAt = this.time, copied = text } = filing;
    const options = { derivedAt };
    const input = episode({ summary: text, sessionId });
    const { id } = await this.episodes.append(scope, input, options);
    await this.profile.observe(scope, [seen(text, 0.5, { key, sourceEpisodeIds: [id] })], options);
    const copy = { text: copied, episodeId: id, sessionId };
    for (const surface of surfaces) await surface.plant(scope, { ...copy });
    await this.t.settle(this.subject);
    return { ...copy, scope, key };
  }

  /** Memories that an erasure of the session `s1`, or of one of its episodes, must spare. */
  async bystanders(kind: Kind): Promise<Memory[]> {
    return [
      await this.remember("heron", { scope: OTHER_USER }),
      await this.remember("otter", { scope: OTHER_ORG }),
      ...(kind === "all" ? [] : [await this.remember("badger", { sessionId: "s10" })]),
    ];
  }

  async isErased({ scope, episodeId }: Memory): Promise<boolean> {
    return (await this.episodes.get(scope, episodeId))?.state === "tombstoned";
  }

  expectNoWalrus(actual: unknown, promise: string): void {
    const shows = JSON.stringify(actual).includes("walrus");
    this.t.ok(!shows, promise, { expected: 'no "walrus"', actual });
  }

  /** The reads of the two stores that show a memory's text. */
  async readsThatShow({ scope, text, episodeId, key }: Memory): Promise<string[]> {
    const all = { includeArchived: true, budget: AMPLE };
    const reads = {
      "episodes.get": await this.episodes.get(scope, episodeId),
      "episodes.query": await this.episodes.query(scope, all),
      "episodes.query with text": await this.episodes.query(scope, { ...all, text }),
      "profile.get": await currentFacts(this.profile, scope),
      "profile.history": await this.profile.history(scope, key),
    };
    return Object.entries(reads).flatMap(([name, read]) =>
      JSON.stringify(read)?.includes(text) ? [name] : [],
    );
  }

  async surfacesThatHold(memory: Memory, surfaces = this.subject.surfaces): Promise<string[]> {
    const { scope, text, episodeId, sessionId } = memory;
    const names: string[] = [];
    for (const one of surfaces)
      if (await one.holds(scope, { text, episodeId, sessionId })) names.push(one.surface.name);
    return names;
  }

  #watched<T extends object>(label: string, target: T): T {
    const { t } = this;
    return intercept(t.trace(label, target), (call, args) =>
      call(args).finally(() => t.settle(this.subject)),
    );
  }
}

type Play = (scene: Scene, t: ErasureCheck, kind: Kind) => Promise<void>;

export function played(play: Play, kind: Kind = "all"): CaseDefinition<ErasureShape>["check"] {
  return async (t) => play(new Scene(t, await t.create()), t, kind);
}

/** One case for each kind of selector. */
export function forEachKind(
  name: string,
  play: Play,
  settings: Omit<CaseDefinition<ErasureShape>, "check"> = {},
): Record<string, CaseDefinition<ErasureShape>> {
  const kinds = ["all", "episodes", "sessions"] as const;
  return Object.fromEntries(
    kinds.map((kind) => [`${name}-${kind}`, { ...settings, check: played(play, kind) }]),
  );
}
