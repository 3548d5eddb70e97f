import type { DocumentRef, Source } from "@portproof/core";
import {
  type Check,
  due,
  historyRule,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { published } from "../shared/model.js";
import { file, KIND, withTenant } from "./documents.js";
import {
  type Call,
  type Capabilities,
  type Command,
  type Documents,
  docFrom,
  isCurrent,
  NAMES,
  PATHS,
  refFrom,
  served,
  slotOf,
  store,
  type Version,
} from "./model-state.js";
import type { SourceShape } from "./shape.js";
import { subjectOf } from "./subject.js";

/** A command about one key. */
type Keyed = (
  ref: DocumentRef,
  draw: ModelDraw,
  state: Documents,
  can: Capabilities,
) => Call | undefined;

const NOT_FOUND = due.refusal("not_found");

/** The etag for an `ifMatch`, if there is to be one: mostly the latest, else the one before. */
function heldFrom(...[ref, draw, state, can]: Parameters<Keyed>): Version | undefined {
  const age = draw.pick(draw.racing ? [undefined, 0, 0] : [undefined, undefined, undefined, 0, 1]);
  if (!can.conditional || age === undefined || state.stored[slotOf(ref)]?.touched) return undefined;
  return state.issued[slotOf(ref)]?.[age];
}

const save: Keyed = (ref, draw, before, can) => {
  const [doc, held] = [docFrom(draw, ref), heldFrom(ref, draw, before, can)];
  const ifAbsent = can.conditional && !held && draw.pick([false, false, true]);
  const paths = can.bundles ? draw.pick([undefined, PATHS.slice(0, 1), PATHS, []]) : undefined;
  const text = `v${draw.serial}`;
  const options = {
    ...withTenant(ref.tenant),
    ...(held && { ifMatch: held.etag }),
    ...(ifAbsent && { ifAbsent }),
    ...(paths && { entries: paths.map((path) => ({ path, bytes: text })) }),
  };
  return {
    method: "save",
    args: [ref.scope, doc, options],
    apply(state, given) {
      if (ifAbsent && state.stored[slotOf(ref)]) return due.refusal("already_exists");
      if (held && !isCurrent(state, ref, held)) return due.refusal("stale_write");
      const entries = paths && Object.fromEntries(paths.map((path) => [path, text]));
      store(state, ref, { doc, etag: given() }, entries);
      return due.anything();
    },
  };
};

const remove: Keyed = (ref, draw, before, can) => {
  // What becomes of a deleted document's draft is free.
  if (before.drafts[slotOf(ref)]) return undefined;
  const held = heldFrom(ref, draw, before, can);
  return {
    method: "delete",
    args: held ? [ref, { ifMatch: held.etag }] : [ref],
    apply(state) {
      if (held && !isCurrent(state, ref, held)) return due.refusal("stale_write");
      if (!state.stored[slotOf(ref)]) return NOT_FOUND;
      delete state.stored[slotOf(ref)];
      return due.anything();
    },
  };
};

const changeEntry: Keyed = (ref, { pick, serial }) => {
  const [path, bytes] = [pick(PATHS), pick([`v${serial}`, `v${serial}`, undefined])];
  return {
    method: bytes ? "writeEntry" : "deleteEntry",
    args: [ref, bytes ? { path, bytes } : path],
    apply(state) {
      const own = state.stored[slotOf(ref)];
      if (!own || !(bytes ?? own.entries[path])) return NOT_FOUND;
      if (bytes) own.entries[path] = bytes;
      else delete own.entries[path];
      own.touched = true;
      own.versions = "unknown";
      return due.anything();
    },
  };
};

const saveDraft: Keyed = (ref, draw) => {
  const doc = docFrom(draw, ref);
  return {
    method: "saveDraft",
    args: [ref.scope, doc, withTenant(ref.tenant)],
    apply(state) {
      state.drafts[slotOf(ref)] = doc;
      return due.anything();
    },
  };
};

const endDraft: Keyed = (ref, { pick }) => {
  const method = pick(["publish", "publish", "discardDraft"]);
  return {
    method,
    args: [ref],
    apply(state, given) {
      const doc = state.drafts[slotOf(ref)];
      if (!doc) return NOT_FOUND;
      delete state.drafts[slotOf(ref)];
      if (method === "publish") store(state, ref, { doc, etag: given() });
      return due.anything();
    },
  };
};

const get: Keyed = (ref) => ({
  method: "get",
  args: [ref],
  apply(state) {
    const found = served(state, ref);
    const layer = ref.tenant && state.stored[slotOf(ref)] ? "overlay" : "base";
    return (
      found && { doc: due.exactly(found.doc), layer, ...(!found.touched && { etag: found.etag }) }
    );
  },
});

const list: Keyed = (ref, { pick }) => {
  const method = pick(["list", "listKeys", "query", "count"]);
  const ofKind = method === "query" || method === "count" ? [KIND] : [];
  return {
    method,
    args: [ref.scope, ...ofKind, withTenant(ref.tenant)],
    apply(state) {
      const docs = NAMES.flatMap((name) => served(state, { ...ref, name })?.doc ?? []);
      if (method === "count") return { total: docs.length };
      return method === "listKeys" ? docs.map(({ metadata }) => metadata) : due.exactly(docs);
    },
  };
};

const readEntries: Keyed = (ref, { pick }) => {
  const path = pick([undefined, undefined, ...PATHS]);
  return {
    method: path ? "readEntry" : "listEntries",
    args: path ? [ref, path] : [ref],
    apply(state) {
      const entries = served(state, ref)?.entries;
      if (!path) return entries ? Object.keys(entries).sort() : NOT_FOUND;
      return entries?.[path] ? file(path, entries[path]) : NOT_FOUND;
    },
  };
};

const listDrafts: Keyed = (ref) => ({
  method: "listDrafts",
  args: [ref.scope, withTenant(ref.tenant)],
  apply: (state) => NAMES.flatMap((name) => state.drafts[slotOf({ ...ref, name })] ?? []),
});

const listVersions: Keyed = (ref) => ({
  method: "listVersions",
  args: [ref],
  apply(state) {
    const versions = state.stored[slotOf(ref)]?.versions;
    if (versions === "unknown") return due.anything();
    return versions?.map((etag) => ({ etag })) ?? due.oneOf([], NOT_FOUND);
  },
});

function model(t: Check<SourceShape>): PortModel<Documents, Source> {
  const can = t.capabilities;
  const command =
    (keyed: Keyed): Command =>
    (draw, state) =>
      keyed(refFrom(draw, can), draw, state, can);
  const where = (declared: boolean, ...keyed: Keyed[]): Command[] =>
    declared ? keyed.map(command) : [];
  const [saving, removing, getting] = [command(save), command(remove), command(get)];
  return {
    initial: () => ({ stored: {}, drafts: {}, issued: {} }),
    writes: [
      saving,
      saving,
      removing,
      removing,
      ...where(can.bundles, changeEntry),
      ...where(can.drafts, saveDraft, endDraft),
    ],
    reads: [
      getting,
      getting,
      command(list),
      ...where(can.bundles, readEntries),
      ...where(can.drafts, listDrafts),
      ...where(can.versions, listVersions),
    ],
    races: [saving, saving, saving, removing, getting],
    setUp: can.migrations ? ["migrate"] : [],
    // The subject closes the handle when the case ends.
    onOpen: (handle) => void subjectOf(t, handle),
  };
}

export const sequences = modelRule({
  model,
  needs: ["write"],
  contract: published("sourceContract"),
});
export const histories = historyRule({ model, needs: ["conditional"] });
