import { type Point, Scale } from '@skitter/engine';
import { type Ninedraft, playerOf, TILE } from '@skitter/game/ninedraft';
import { drawnPosition, readPads, type View } from '@skitter/web';
import { moveFocus, WAYS } from './focus.ts';

const AIM_PIXELS_PER_SECOND = 11 * TILE;
const MAX_AIM_PIXELS = 9 * TILE;
/** A stick's reading wavers by this much on its own. */
const JITTER = 0.03;
const REPEAT_MS = { first: 350, later: 110 };

/** The right stick moves the target about the player. It stays there, and turns when the player does. */
export const padAim: View<Ninedraft> = (app) => {
  const aim = { x: TILE, y: 0 };
  let isAiming = false;
  let lastFacing = 1;
  let lastPad = readPads();
  for (const type of ['pointermove', 'pointerdown'])
    app.field.addEventListener(type, () => (isAiming = false), { signal: app.signal });
  return {
    name: 'padAim',
    draw(frame) {
      const { world, deltaSeconds } = frame;
      const pad = readPads();
      // Only a change takes the target from the mouse, since a device can rest with a stick or a switch off centre.
      isAiming ||= [...pad].some(([code, value]) => Math.abs(value - (lastPad.get(code) ?? 0)) > JITTER);
      lastPad = pad;
      if (!isAiming || world.state.mode !== 'playing') return;
      const player = playerOf(world);
      const facing = world.get(player, Scale).x;
      if (facing !== lastFacing) aim.x = Math.abs(aim.x) * facing;
      lastFacing = facing;
      aim.x += (pad.get('RightStickX') ?? 0) * AIM_PIXELS_PER_SECOND * deltaSeconds;
      aim.y += (pad.get('RightStickY') ?? 0) * AIM_PIXELS_PER_SECOND * deltaSeconds;
      const excess = Math.max(
        1,
        Math.hypot(aim.x, aim.y) / MAX_AIM_PIXELS,
        (Math.abs(aim.y) * app.scale() * 2) / app.size.height,
      );
      aim.x /= excess;
      aim.y /= excess;
      const { x, y } = drawnPosition(frame, player);
      app.input.pointer = app.toField({ x: x + aim.x, y: y + aim.y });
    },
  };
};

const find = (selector: string): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>(selector)].at(-1);

/** What has the player's attention, if the world does not. The open File menu brings the rest of the bar with it. */
const currentScope = (): HTMLElement | undefined =>
  find('dialog[open]') ?? find('.bar:has(#file-menu)') ?? find('.pause-overlay > *') ?? find('.overlay > *');

function steer(scope: Element, way: Point): void {
  const focused = document.activeElement;
  if (!(way.x && focused instanceof HTMLInputElement && focused.type === 'range')) {
    moveFocus(scope, way);
    return;
  }
  focused.stepUp(way.x);
  focused.dispatchEvent(new Event('input'));
}

/** Works menus, dialogs and panels: directions move the focus, A clicks, X right-clicks and B goes back, or empties the hand. */
export const padMenus: View<Ninedraft> = (app) => {
  let last = readPads();
  let repeatAtMs = 0;
  return {
    name: 'padMenus',
    draw() {
      const [before, pad] = [last, readPads()];
      last = pad;
      if (pad.size === 0) return;
      const isNew = (code: string): boolean => pad.has(code) && !before.has(code);
      const scope = currentScope();
      // A browser shows the focus only after a key.
      document.body.classList.add('pad');
      if (!(scope instanceof HTMLDialogElement)) {
        if (isNew('PadStart')) find('.file > button')?.click();
        if (isNew('PadBack')) find('.tools > .pause, .tools > .play')?.click();
      }
      if (!scope) {
        const { selected } = app.simulation.world.state;
        if (isNew('PadB') && selected !== null) app.input.send({ type: 'select', slot: selected });
        return;
      }
      for (const [name, way] of Object.entries(WAYS)) {
        const codes = [`Pad${name}`, `LeftStick${name}`];
        const isFirst = codes.some(isNew);
        if (!isFirst && !(codes.some((code) => pad.has(code)) && performance.now() > repeatAtMs)) continue;
        repeatAtMs = performance.now() + REPEAT_MS[isFirst ? 'first' : 'later'];
        steer(scope, way);
      }
      const focused = scope.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
      if (isNew('PadA')) (focused ?? scope.querySelector<HTMLElement>('.primary'))?.click();
      if (isNew('PadX')) focused?.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }));
      if (!isNew('PadB')) return;
      if (scope instanceof HTMLDialogElement) scope.close();
      else if (find('#file-menu')) find('.file > button')?.click();
      else app.input.send({ type: 'close' });
    },
  };
};
