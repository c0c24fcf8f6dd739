// The map's shapes, which need no page. Exporters import them as "#ui/map".
export { CARD, DOOR_Y } from "./face.ts";
export { inflate } from "./geometry.ts";
export { Graph } from "./graph.ts";
export { titleOf } from "./items.ts";
export type { Item, Link } from "./items.ts";
export { routeOf } from "./route.ts";
