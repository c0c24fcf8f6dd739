import { addPoemPuzzle } from "#poetry/view";
import { Board } from "./board.tsx";
import { freeformRules } from "./rules.ts";
import "./board.css";

addPoemPuzzle("freeform", freeformRules, Board);
