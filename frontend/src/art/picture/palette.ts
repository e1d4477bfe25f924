/** The cards' colours. A picture never takes the page's, which the night dims. */

import type { Sky } from "./picture";

export const NAVY = "#0b2239";
export const SLATE = "#16385a";
export const MIST = "#a9c6d8";
export const CREAM = "#fff5e2";
export const SAND = "#f6d9a0";
export const GOLD = "#ffc247";
export const CORAL = "#ff6b4a";
export const LAGOON = "#35c0c4";
const TEAL = "#0f7c8a";

export const SKIES: Record<Sky, Record<"high" | "low" | "ink" | "shade" | "sun" | "far" | "near", string>> = {
  dawn: { high: "#ff9f8e", low: "#ffeab8", ink: NAVY, shade: CREAM, sun: "#fffaf0", far: "#7fd3cf", near: TEAL },
  day: { high: "#5cc4ee", low: "#d3f3f8", ink: NAVY, shade: CREAM, sun: GOLD, far: LAGOON, near: TEAL },
  sunset: { high: "#2a1442", low: "#d4495a", ink: CREAM, shade: NAVY, sun: "#ff9a4a", far: "#ff7d52", near: "#5b2a5c" },
  rose: { high: "#8c1d54", low: "#ff8f8f", ink: CREAM, shade: NAVY, sun: SAND, far: "#ffb3a1", near: "#8c1d54" },
};
