import { z } from "zod";

const BYTES = {
  type: "object",
  properties: { $bytes: { type: "string", contentEncoding: "base64" } },
  required: ["$bytes"],
  additionalProperties: false,
};

function isBytes(schema: z.core.$ZodType): boolean {
  const takes = (value: unknown): boolean => z.safeParse(schema, value).success;
  return schema._zod.def.type === "custom" && takes(new Uint8Array()) && !takes({});
}

/** The JSON Schema of what a zod schema accepts, as it looks on the wire. Refinements are lost. */
export function wireSchema(schema: z.ZodType): object {
  return z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (isBytes(zodSchema)) Object.assign(jsonSchema, BYTES);
      // Validators refuse an empty list here.
      if (jsonSchema.prefixItems?.length === 0) delete jsonSchema.prefixItems;
    },
  });
}
