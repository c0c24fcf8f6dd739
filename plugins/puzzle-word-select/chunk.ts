import { addPoemPuzzle } from "#poetry/view";
import { Board } from "./board.tsx";
import { wordSelectRules } from "./rules.ts";
import "./board.css";

addPoemPuzzle("word_select", wordSelectRules, Board);
