// The exports of this file are the global `Scenewright` of player.js.
import {
  Fragment,
  createElement,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { jsx, jsxs } from "react/jsx-runtime";

export {
  download,
  downloadFile,
  extend,
  moveFocusByKey,
  useFocus,
  useLikeness,
  usePlayerState,
  useWords,
} from "#player";
export { startPage } from "./page.ts";
export { startPreview } from "./preview.ts";

/** A script that extends the player builds its views with these, so that the page holds one React. */
export const react = {
  Fragment,
  createElement,
  jsx,
  jsxs,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
};
