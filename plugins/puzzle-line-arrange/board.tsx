import type { ReactNode } from "react";
import { moved } from "#poetry/puzzles";
import { Tiles, useReorder } from "#poetry/view";
import type { BoardProps } from "#poetry/view";
import { joint, orderOf } from "./rules.ts";
import type { LineArrangeConfig } from "./rules.ts";
import { TEXTS } from "./texts.ts";

function jointsOf(config: LineArrangeConfig, answer: string[]): number[] {
  const order = orderOf(config, answer);
  return order.map((line, place) => (place > 0 && config.hints ? joint(config, order[place - 1]!, line) : 0));
}

export function Board({ config, answer, setAnswer, feel, say }: BoardProps<LineArrangeConfig>): ReactNode {
  const joints = jointsOf(config, answer);
  const reorder = useReorder(answer.length, (from, to, element) => {
    const next = moved(answer, from, to);
    const made = jointsOf(config, next);
    const beside = made.slice(to, to + 2);
    setAnswer(next);
    feel.synth.rustle(1800, 0.12);
    if (beside.includes(-1)) feel.undo();
    else if (beside.includes(1))
      feel.play({ from: element, progress: made.filter((one) => one > 0).length / (next.length - 1) });
  });
  return (
    <div className="strips-desk" data-difficulty={config.difficulty}>
      <Tiles label={say(TEXTS.lines)} className="strips">
        {answer.map((text, place) => (
          <button key={text} type="button" data-joint={joints[place]} {...reorder.item(place)}>
            <i aria-hidden="true">⠿</i>
            {text}
            {joints[place] !== 0 && (
              <b role="img" aria-label={say(joints[place]! > 0 ? TEXTS.follows : TEXTS.clashes)}>
                {joints[place]! > 0 ? "✦" : "×"}
              </b>
            )}
          </button>
        ))}
      </Tiles>
      <p>{say(TEXTS.howToMove)}</p>
    </div>
  );
}
