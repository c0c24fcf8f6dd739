import { addPoemPuzzle } from "#poetry/view";
import { Board } from "./board.tsx";
import { meterMatchRules } from "./rules.ts";
import "./board.css";

addPoemPuzzle("meter_match", meterMatchRules, Board);
