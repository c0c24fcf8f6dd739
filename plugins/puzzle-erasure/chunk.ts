import { addPoemPuzzle } from "#poetry/view";
import { Board } from "./board.tsx";
import { erasureRules } from "./rules.ts";
import "./board.css";

addPoemPuzzle("erasure", erasureRules, Board);
