// The exports of this file are the global `ScenewrightPoetry`, which each poem puzzle's own script builds on.
import "./view/desk.css";
import "./view/verdict.css";

export * as puzzles from "./puzzles/index.ts";
export * as scoring from "./scoring/index.ts";
export * as view from "./view/index.ts";
