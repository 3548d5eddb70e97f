import { z } from "zod";
import { type MethodSchemas, storableText } from "../common/schemas.js";
import { documentSchema } from "./document.js";
import { bytesSchema, entrySchema } from "./entries.js";
import { sourceNameSchema as name, sourcePathSchema as path } from "./names.js";
import { SOURCE_LIMITS, type Source } from "./port.js";
import { countSchema, querySchema } from "./query-plan.js";

const etag = z.string().min(1);
const tenant = name.optional();

// All strict, because a misspelt `tenant` or `ifMatch` would otherwise change the wrong document.
export const refSchema = z.strictObject({
  scope: name,
  apiVersion: path.optional(),
  kind: name,
  name,
  tenant,
});
export const tenantOptions = z.strictObject({ tenant }).default({});
export const listOptions = z
  .strictObject({ tenant, kinds: z.array(name).max(SOURCE_LIMITS.queryMembers).optional() })
  .default({});
export const queryOptions = querySchema.extend({ tenant }).default({});
export const countOptions = countSchema.extend({ tenant }).default({});
export const deleteOptions = z.strictObject({ ifMatch: z.string().optional() }).default({});
export const saveOptions = z
  .strictObject({
    tenant,
    ifAbsent: z.boolean().optional(),
    ifMatch: z.string().optional(),
    entries: z.array(entrySchema).optional(),
    author: storableText(SOURCE_LIMITS.authorBytes).optional(),
    unversioned: z.boolean().optional(),
  })
  .refine(({ ifAbsent, ifMatch }) => !ifAbsent || ifMatch === undefined, {
    message: "ifAbsent and ifMatch cannot both hold",
  })
  .default({});

const documents = z.array(documentSchema);
const nothing = z.unknown();
const served = z.looseObject({ doc: documentSchema, etag, layer: z.enum(["base", "overlay"]) });
const key = z.looseObject({ scope: name, apiVersion: path, kind: name, name });
const group = z.looseObject({
  key: z.union([z.string(), z.number(), z.boolean(), z.null()]),
  count: z.int().min(1),
});
const version = z.looseObject({ id: z.string(), etag, author: z.string().optional() });

export const sourceMethods = {
  get: { params: z.tuple([refSchema]), result: served.nullable() },
  list: { params: z.tuple([name, listOptions]), result: documents },
  listKeys: { params: z.tuple([name, listOptions]), result: z.array(key) },
  listScopes: { params: z.tuple([tenantOptions]), result: z.array(name) },
  query: {
    params: z.tuple([name, name, queryOptions]),
    result: z.array(documentSchema.partial({ spec: true })),
  },
  count: {
    params: z.tuple([name, name, countOptions]),
    result: z.looseObject({ total: z.int().min(0), groups: z.array(group).nullable() }),
  },
  close: { params: z.tuple([]), result: nothing },
  save: { params: z.tuple([name, documentSchema, saveOptions]), result: etag },
  delete: { params: z.tuple([refSchema, deleteOptions]), result: nothing },
  listOverlay: { params: z.tuple([name, name]), result: documents },
  listEntries: { params: z.tuple([refSchema]), result: z.array(path) },
  readEntry: {
    params: z.tuple([refSchema, path]),
    result: z.looseObject({ path, bytes: bytesSchema, executable: z.boolean() }),
  },
  writeEntry: { params: z.tuple([refSchema, entrySchema]), result: nothing },
  deleteEntry: { params: z.tuple([refSchema, path]), result: nothing },
  saveDraft: { params: z.tuple([name, documentSchema, tenantOptions]), result: nothing },
  listDrafts: { params: z.tuple([name, tenantOptions]), result: documents },
  publish: { params: z.tuple([refSchema]), result: etag },
  discardDraft: { params: z.tuple([refSchema]), result: nothing },
  listVersions: { params: z.tuple([refSchema]), result: z.array(version) },
  getVersion: { params: z.tuple([refSchema, z.string()]), result: documentSchema },
  migrate: { params: z.tuple([]), result: z.array(z.string()) },
} satisfies MethodSchemas<Source>;
