// A subject as its author would first hand it to `portproof probe`: no bridge and no capabilities.
import type { AnyShape } from "@portproof/kit";

const { fixture } = (await import(`./subjects/${process.env.SUBJECT}.js`)).subject;
const {
  create,
  setUp,
  backend,
  skip,
  capabilities: { recall, maxRows } = {} as AnyShape,
} = fixture;

export default {
  setUp,
  backend,
  namespaces: fixture.namespaces,
  skip,
  timeoutMs: 120_000,
  async create(context: AnyShape): Promise<object> {
    const made = await create(context);
    context.defer(() => fixture.dispose?.(made));
    return made.inner ?? made;
  },
  // No experiment tells these from a fault.
  capabilities: { ...(recall && { recall }), ...(maxRows && { maxRows }) },
};
