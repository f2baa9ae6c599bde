import type { Point } from '@skitter/engine';

export const DIRECTIONS: Readonly<Record<string, Point>> = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};

/** The element inside `scope` that has the focus, also in a shadow tree. */
export function focusedIn(scope: Element): HTMLElement | undefined {
  const { activeElement } = scope.getRootNode() as Document;
  return scope.contains(activeElement) ? (activeElement as HTMLElement) : undefined;
}

/** The controls inside `scope` that can take the focus. */
export const controlsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>('button,a[href],input,select,summary')].filter(
    (control) => control.offsetWidth > 0 && !control.matches(':disabled'),
  );

/** How far apart two ranges are; 0 if they overlap. */
const gap = (start: number, end: number, otherStart: number, otherEnd: number): number =>
  Math.max(0, otherStart - end, start - otherEnd);

/** The cost of a move between two boxes. Straying sideways costs more than going far, and a box that is not ahead is out of reach. */
function moveCost(from: DOMRect, { left, right, top, bottom }: DOMRect, direction: Point): number {
  const x = (left + right - from.left - from.right) / 2;
  const y = (top + bottom - from.top - from.bottom) / 2;
  const ahead = x * direction.x + y * direction.y;
  const aside = direction.x ? gap(top, bottom, from.top, from.bottom) : gap(left, right, from.left, from.right);
  return ahead > (direction.x ? from.width : from.height) / 2 ? ahead + 4 * aside + Math.hypot(x, y) / 10 : Infinity;
}

/**
 * Moves the focus to the nearest control of `scope` in a direction, or to the first if the focus is elsewhere.
 *
 * @example
 * moveFocus(dialog, { x: 0, y: 1 });
 */
export function moveFocus(scope: Element, direction: Point): void {
  const controls = controlsIn(scope);
  const focused = focusedIn(scope);
  const from = controls.find((control) => control === focused)?.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({ control, cost: from ? moveCost(from, control.getBoundingClientRect(), direction) : 0 }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  nearest?.control.focus();
}

/** A `keydown` handler that lets the arrow keys move the focus within its element. A field or slider keeps the keys that it uses. */
export function followArrows(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key.replace('Arrow', '')];
  if (!direction || event.altKey) return;
  const usesKey = direction.x ? 'textarea,input:not([type=checkbox],[type=button])' : 'textarea,select,[type=number]';
  if ((event.target as Element).matches(usesKey)) return;
  event.preventDefault();
  moveFocus(event.currentTarget as Element, direction);
}
