import { mix } from "../shared/mix.js";

// No two share a stem, a prefix or a spelling close enough for a typo-tolerant engine.
const NOUNS = `walrus violin glacier pumpkin anchor falcon cactus trumpet lantern meadow biscuit
  kayak tornado emerald giraffe helmet orchid quartz saddle umbrella wizard yogurt zebra dolphin
  iceberg jungle magnet nutmeg radish sphinx`.split(/\s+/);

/** The word with this number: real nouns first, for readable failures, then invented ones. */
export function word(number: number): string {
  const pick = (letters: string, place: number): string =>
    letters.charAt(mix(number * 16 + place) % letters.length);
  const syllable = (at: number): string => pick("bdfgklmnprtvz", at) + pick("aiou", at + 8);
  return NOUNS[number] ?? `${[0, 1, 2, 3, 4].map(syllable).join("")}k`;
}

/** Prose of about this many characters, made of words that no query uses. */
export function filler(length: number): string {
  const sentence = "lorem ipsum dolor consectetur adipiscing elit tempor labore ";
  return sentence.repeat(Math.ceil(length / sentence.length));
}
