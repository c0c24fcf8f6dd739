import { addPoemPuzzle } from "#poetry/view";
import { Board } from "./board.tsx";
import { exquisiteCorpseRules } from "./rules.ts";
import "./board.css";

addPoemPuzzle("exquisite_corpse", exquisiteCorpseRules, Board);
