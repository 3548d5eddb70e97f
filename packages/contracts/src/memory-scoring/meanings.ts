/** Model-labelled. No query shares a word with any of the texts. */
export const MEANINGS = {
  travel: { text: "our plane lands in Tokyo at noon", query: "when does that flight reach Japan?" },
  health: {
    text: "this physician prescribed antibiotics",
    query: "what medicine did a doctor give?",
  },
  storm: {
    text: "heavy rain and thunder are forecast",
    query: "will tomorrow's weather be stormy?",
  },
  money: {
    text: "mortgage payments rose sharply",
    query: "how expensive has home financing become?",
  },
};
