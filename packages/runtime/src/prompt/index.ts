export { composePrompt, type PromptSelection } from "./compose-prompt.js";
