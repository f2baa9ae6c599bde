export interface Point {
  x: number;
  y: number;
}

/** A rectangle, from its top left corner. */
export interface Area extends Point {
  width: number;
  height: number;
}
