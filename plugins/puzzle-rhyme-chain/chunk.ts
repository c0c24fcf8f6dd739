import { addPoemPuzzle } from "#poetry/view";
import { Board } from "./board.tsx";
import { rhymeChainRules } from "./rules.ts";
import "./board.css";

addPoemPuzzle("rhyme_chain", rhymeChainRules, Board);
