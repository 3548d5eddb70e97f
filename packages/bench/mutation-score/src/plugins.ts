import type { StrykerOptions } from "@stryker-mutator/api/core";
import type { Ignorer } from "@stryker-mutator/api/ignore";
import {
  commonTokens,
  declareFactoryPlugin,
  PluginKind,
  tokens,
} from "@stryker-mutator/api/plugin";
import { ContractRunner } from "./runner.js";
import { settingsOf } from "./settings.js";

/** The part of Babel's path that the ignorer reads. */
interface BabelPath {
  node: { start: number; end: number };
  hub: { file: { opts: { filename: string } } };
}

function createRunner(options: StrykerOptions): ContractRunner {
  return new ContractRunner(settingsOf(options));
}
createRunner.inject = tokens(commonTokens.options);

function createIgnorer(options: StrykerOptions): Ignorer {
  const { messages } = settingsOf(options);
  return {
    shouldIgnore(path) {
      const { node, hub } = path as unknown as BabelPath;
      const spans = messages[hub.file.opts.filename] ?? [];
      const isMessage = spans.some(([start, end]) => start <= node.start && node.end <= end);
      return isMessage ? "Message text" : undefined;
    },
  };
}
createIgnorer.inject = tokens(commonTokens.options);

export const strykerPlugins = [
  declareFactoryPlugin(PluginKind.TestRunner, "contract", createRunner),
  declareFactoryPlugin(PluginKind.Ignore, "message-text", createIgnorer),
];
