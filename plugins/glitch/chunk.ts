import { extend } from "#player";
import { disguise } from "./disguise.ts";
import { GlitchMarker } from "./view.tsx";
import "./view.css";

extend({ Overlay: GlitchMarker, disguise });
