import type { Point } from '@skitter/engine';

export const WAYS = { Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 }, Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 } };

/** How far apart two spans are; 0 if they overlap. */
const gap = (from: number, to: number, otherFrom: number, otherTo: number): number =>
  Math.max(0, otherFrom - to, from - otherTo);

/** Moves the focus to the nearest control that lies that way, or into the scope if it is elsewhere. */
export function moveFocus(scope: Element, way: Point): void {
  const controls = [...scope.querySelectorAll<HTMLElement>('button,a[href],input')].filter(
    (each) => each.offsetWidth > 0,
  );
  const current = controls.find((each) => each === document.activeElement);
  const from = current?.getBoundingClientRect();
  const cost = (control: Element): number => {
    if (!from) return 0;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const x = (left + right - from.left - from.right) / 2;
    const y = (top + bottom - from.top - from.bottom) / 2;
    const ahead = x * way.x + y * way.y;
    const aside = way.x ? gap(top, bottom, from.top, from.bottom) : gap(left, right, from.left, from.right);
    return ahead > (way.x ? from.width : from.height) / 2 ? ahead + 4 * aside + Math.hypot(x, y) / 10 : Infinity;
  };
  const [nearest] = controls
    .map((control) => ({ control, cost: cost(control) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  nearest?.control.focus();
}

/** A key handler that lets the arrow keys move the focus within its element. */
export function followArrows(event: KeyboardEvent): void {
  const way = WAYS[event.key.replace('Arrow', '') as keyof typeof WAYS];
  if (!way || event.altKey) return;
  event.preventDefault();
  moveFocus(event.currentTarget as Element, way);
}
