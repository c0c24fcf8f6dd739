import { expose } from "comlink";
import { Speller } from "./speller.ts";

expose(Speller);
