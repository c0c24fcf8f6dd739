import type { ReactNode } from "react";
import { usePlayerState, useWords } from "../context.ts";

export function About(): ReactNode {
  const { title, author, player } = usePlayerState((state) => state.program);
  const words = useWords();
  const keys = [
    [words("next"), words("keysNext"), "A"],
    [words("back"), words("keysBack"), "LB"],
    [words("auto"), "A", "X"],
    [words("skip"), words("keysSkip"), "RB"],
    [words("history"), "L", "Select"],
    [words("hide"), "H", "Y"],
    [words("quickSave"), "F5", ""],
    [words("quickLoad"), "F9", ""],
    [words("menu"), "Esc", "Start, B"],
  ];
  return (
    <div className="about" tabIndex={0} role="group" aria-label={words("about")}>
      <section dir="auto">
        <h3>{title}</h3>
        {author && <p>{words("byAuthor", { author })}</p>}
        {player.credits !== undefined && <p className="credits">{player.credits}</p>}
        <p className="quiet">{words("madeWith")}</p>
      </section>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{words("keyboard")}</th>
            <th scope="col">{words("gamepad")}</th>
          </tr>
        </thead>
        <tbody>
          {keys.map(([action, key, button]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>{key}</td>
              <td>{button}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
