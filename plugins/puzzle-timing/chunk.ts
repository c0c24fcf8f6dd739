import { extend } from "#player";
import { TimingView } from "./view.tsx";
import "./view.css";

extend({ puzzles: { timing: TimingView } });
