// @ts-check

const LONGEST_LINE = 160;

/**
 * Each line of the story with its written words. Values and phrases that vary are left out.
 * @param {import("scenewright/plugin").Program} program
 */
function* linesOf(program) {
  for (const node of program.nodes) {
    for (const op of node.code) {
      if (op.op !== "line") continue;
      const parts = typeof op.text === "string" ? [op.text] : op.text;
      yield { node, op, words: parts.filter((part) => typeof part === "string").join("") };
    }
  }
}

/** @type {import("scenewright/plugin").ThirdPartyPlugin} */
const stagehand = {
  name: "stagehand",

  directives: [
    {
      name: "rumble",
      label: "Rumble",
      summary: "Shakes the player's gamepad.",
      example: "@rumble hard for 2",
      parameters: [
        { name: "strength", label: "Strength", type: "word", words: ["soft", "hard"] },
        { name: "seconds", label: "Seconds", type: "number", optional: true, lead: "for" },
      ],
    },
  ],

  createCheck: () => (input) =>
    [...linesOf(input.program)]
      .filter(({ words }) => words.length > LONGEST_LINE)
      .map(({ node, op, words }) => ({
        ...input.placeOf(node.id, op.at),
        code: "long-line",
        severity: "warning",
        message: `This line has ${words.length} characters. Keep it to ${LONGEST_LINE}.`,
      })),

  targets: [
    {
      id: "dialogue",
      label: "Dialogue as text",
      async build({ program }) {
        const lines = [...linesOf(program)].flatMap(({ op, words }) =>
          op.speaker ? `${op.speaker}: ${words}\n` : [],
        );
        return { files: new Map([["dialogue.txt", new TextEncoder().encode(lines.join(""))]]) };
      },
    },
  ],
};

export default stagehand;
