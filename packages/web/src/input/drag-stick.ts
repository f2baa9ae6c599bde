import type { AnyTypes, Point, Types } from '@skitter/engine';
import type { View } from '../app/app.ts';
import { append } from '../dom/element.ts';
import { localPoint } from './pointer.ts';

export interface DragStick<T extends Types> {
  /** The axes that it tilts. */
  readonly x: T['axis'];
  readonly y: T['axis'];
}

/** How far a finger goes for a full tilt, in CSS pixels. */
const REACH_PIXELS = 36;
const DISC = 'position:absolute;border-radius:50%;pointer-events:none;box-sizing:border-box;';
const BASE = `${DISC}width:88px;height:88px;margin:-44px;opacity:.45;border:3px solid var(--skitter-ink,#222);background:var(--skitter-paper,#fff)`;
const KNOB = `${DISC}inset:23px;background:var(--skitter-ink,#222)`;

/**
 * A stick that appears wherever a finger or the mouse goes down on the field. It trails a finger that goes beyond its
 * reach, so turning round is always a short move. With `localPlayers` it is the first player's.
 *
 * @example
 * mount(game, { views: [dragStick({ x: 'moveX', y: 'moveY' })] });
 */
export function dragStick<T extends Types = AnyTypes>(axes: NoInfer<DragStick<T>>): View<T>;
export function dragStick(axes: DragStick<AnyTypes>): View {
  return (app) => {
    const { field, signal } = app;
    const base = append(field, 'div', BASE, { className: 'skitter-drag-stick', hidden: true });
    const knob = append(base, 'div', KNOB);
    let held: { readonly pointerId: number; centre: Point } | undefined;

    const tilt = (x: number, y: number): void => {
      app.input.tilt(axes.x, x / REACH_PIXELS, base);
      app.input.tilt(axes.y, y / REACH_PIXELS, base);
      knob.style.translate = `${x}px ${y}px`;
      base.hidden = !held;
    };
    const onMove = (event: PointerEvent): void => {
      if (event.pointerId !== held?.pointerId) return;
      const finger = localPoint(event, field);
      const [dx, dy] = [finger.x - held.centre.x, finger.y - held.centre.y];
      const share = Math.min(1, REACH_PIXELS / Math.hypot(dx, dy));
      held.centre = { x: finger.x - dx * share, y: finger.y - dy * share };
      Object.assign(base.style, { left: `${held.centre.x}px`, top: `${held.centre.y}px` });
      tilt(dx * share, dy * share);
    };
    const onDown = (event: PointerEvent): void => {
      const isOnControl = (event.target as Element).closest('button, a, input, .skitter-menu');
      if (held || event.button !== 0 || isOnControl || app.status === 'replaying') return;
      held = { pointerId: event.pointerId, centre: localPoint(event, field) };
      onMove(event);
    };
    const letGo = (): void => {
      held = undefined;
      tilt(0, 0);
    };
    field.addEventListener('pointerdown', onDown, { signal });
    addEventListener('pointermove', onMove, { signal });
    addEventListener('blur', letGo, { signal });
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => pointerId === held?.pointerId && letGo(), { signal });
    }
    return { name: 'dragStick', dispose: () => base.remove() };
  };
}
