import { addPoemPuzzle } from "#poetry/view";
import { Board } from "./board.tsx";
import { lineArrangeRules } from "./rules.ts";
import "./board.css";

addPoemPuzzle("line_arrange", lineArrangeRules, Board);
