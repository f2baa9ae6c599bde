/** Whether a box, grown all round by `radius`, covers the point `dx`, `dy` from its centre. A circle is an empty box. */
export function covers(dx: number, dy: number, width: number, height: number, radius: number): boolean {
  const gapX = Math.max(Math.abs(dx) - width / 2, 0);
  const gapY = Math.max(Math.abs(dy) - height / 2, 0);
  return gapX * gapX + gapY * gapY <= radius * radius;
}
