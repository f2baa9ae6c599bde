import { type AnyTypes, clamp, type Types } from '@skitter/engine';
import type { View } from '../app/app.ts';
import { append } from '../dom/element.ts';
import type { Controls } from './controls.ts';
import { localPoint } from './pointer.ts';

type Direction = 'left' | 'right' | 'up' | 'down';

interface TouchStick<T extends Types> {
  /** The action that each direction holds. */
  readonly actions?: { readonly [Way in Direction]?: T['action'] };
  readonly axes?: { readonly x?: T['axis']; readonly y?: T['axis'] };
}

export interface TouchLayout<T extends Types> {
  /** A stick for the left thumb. */
  readonly stick?: TouchStick<T>;
  /** Buttons for the right thumb: each action with its label. */
  readonly buttons?: { readonly [Action in T['action']]?: string };
  /** The positioned element in whose lower corners they go. Default: the field. */
  readonly element?: Element;
  /** Which of the `localPlayers` they belong to, counted from 0. Default: the first. */
  readonly player?: number;
}

const DISC =
  'border-radius:50%;border:3px solid var(--skitter-ink,#222);background:var(--skitter-paper,#fff);color:var(--skitter-ink,#222);box-sizing:border-box;';
const TOUCHABLE = 'pointer-events:auto;touch-action:none;opacity:.75;-webkit-user-select:none;user-select:none;';
/** How far the stick leans, of its radius, to hold a direction. */
const PRESS_ZONE = 0.35;

/** Calls back while the first pointer that went down on the element moves, and with null when it ends in any way. */
function track(element: HTMLElement, onTouch: (event: PointerEvent | null) => void): void {
  let owner: number | undefined;
  element.onpointerdown = (event) => {
    event.preventDefault();
    if (owner !== undefined && element.hasPointerCapture(owner)) return;
    owner = event.pointerId;
    element.setPointerCapture(owner);
    onTouch(event);
  };
  element.onpointermove = (event) => event.pointerId === owner && element.hasPointerCapture(owner) && onTouch(event);
  element.onlostpointercapture = ({ pointerId }) => pointerId === owner && onTouch(null);
  element.oncontextmenu = (event) => event.preventDefault();
}

function addStick(input: Controls, parent: Element, { actions = {}, axes = {} }: TouchStick<AnyTypes>): void {
  const base = append(
    parent,
    'div',
    `${DISC}${TOUCHABLE}flex:none;width:128px;height:128px;display:grid;margin-right:auto`,
    {
      className: 'skitter-stick',
    },
  );
  const knob = append(
    base,
    'div',
    `${DISC}width:56px;height:56px;margin:auto;background:currentColor;pointer-events:none`,
  );
  track(base, (event) => {
    const thumb = event && localPoint(event, base);
    const x = thumb ? clamp((thumb.x - base.clientWidth / 2) / (base.offsetWidth / 2), -1, 1) : 0;
    const y = thumb ? clamp((thumb.y - base.clientHeight / 2) / (base.offsetHeight / 2), -1, 1) : 0;
    knob.style.translate = `${x * 30}px ${y * 30}px`;
    for (const [way, lean] of Object.entries({ left: -x, right: x, up: -y, down: y })) {
      const action = actions[way as Direction];
      if (action) input.hold(action, lean > PRESS_ZONE, way);
    }
    if (axes.x) input.tilt(axes.x, x, base);
    if (axes.y) input.tilt(axes.y, y, base);
  });
}

/** A stick and buttons on the screen. They show on a touch screen, and anywhere else once a finger is used, except in a replay. */
export function touchControls<T extends Types = AnyTypes>(layout: NoInfer<TouchLayout<T>>): View<T>;
export function touchControls({ stick, buttons = {}, element, player }: TouchLayout<AnyTypes>): View {
  return (app) => {
    const input = player === undefined ? app.input : app.input.player(player);
    const bar = append(
      element ?? app.field,
      'div',
      'position:absolute;inset:auto 16px 16px;gap:8px;align-items:end;justify-content:end;pointer-events:none;direction:ltr',
      { className: 'skitter-touch' },
    );
    const show = (isShown: boolean): void => void bar.style.setProperty('display', isShown ? 'flex' : 'none');
    show(matchMedia('(pointer: coarse)').matches);
    addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && show(true), { signal: app.signal });
    if (stick) addStick(input, bar, stick);
    // Buttons that do not fit beside the stick go on a row above the others.
    const cluster = append(bar, 'div', 'display:flex;flex-wrap:wrap-reverse;justify-content:end;gap:min(12px,1.25vw)');
    for (const [action, textContent] of Object.entries(buttons)) {
      const button = append(cluster, 'button', `${DISC}${TOUCHABLE}width:72px;height:72px;padding:0`, { textContent });
      track(button, (event) => {
        input.hold(action, !!event, button);
        button.style.scale = event ? '.9' : '';
      });
      // A click with no pointer behind it comes from a keyboard or a screen reader.
      button.onclick = ({ detail }) => detail || input.press(action);
    }
    let isWatching = false;
    return {
      name: 'touchControls',
      dispose: () => bar.remove(),
      draw() {
        if (isWatching === (app.status === 'replaying')) return;
        isWatching = !isWatching;
        bar.style.visibility = isWatching ? 'hidden' : '';
      },
    };
  };
}
