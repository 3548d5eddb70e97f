import type { EvalCase, EvalContext, EvalTarget, EvalTargetPort } from "@portproof/core";
import { agentsMdFormat } from "../formats/agents-md.js";
import { skillFormat } from "../formats/skill.js";
import { soulFormat } from "../formats/soul.js";
import { composePrompt } from "../prompt/index.js";

const KINDS = [agentsMdFormat, soulFormat, skillFormat].map(({ kind }) => kind);

/**
 * Gives the prompt composed for `{ scope?, instruction?, agents?, soul?, skills? }`. It calls no
 * model, so a green run says nothing about a live agent.
 */
export class PromptCompositionTarget implements EvalTargetPort {
  async run(target: EvalTarget, _evalCase: EvalCase, context: EvalContext): Promise<string> {
    const { source, tenant, signal } = context;
    const { type: _, scope = context.scope, ...selection } = target;
    signal.throwIfAborted();
    const options = { kinds: KINDS, ...(tenant !== undefined && { tenant }) };
    return composePrompt(await source.list(scope as string, options), selection);
  }
}
