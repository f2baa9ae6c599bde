export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle, from its top left corner. */
export interface Area extends Point, Size {}
