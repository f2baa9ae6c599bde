import { Scale } from '@skitter/engine';
import { type Ninedraft, playerOf, TILE } from '@skitter/game/ninedraft';
import { drawnPosition, padMenus, readPads, type View } from '@skitter/web';

const AIM_PIXELS_PER_SECOND = 11 * TILE;
const MAX_AIM_PIXELS = 9 * TILE;
/** A stick's reading wavers by this much on its own. */
const JITTER = 0.03;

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

/** Works menus, dialogs and panels. X right-clicks, Start opens the menu, Back pauses, and B empties the hand. */
export const padControls = padMenus<Ninedraft>({
  scope: currentScope,
  onBack: ({ input }) => (find('#file-menu') ? find('.file > button')?.click() : input.send({ type: 'close' })),
  onPress(code, scope, { input, simulation }) {
    if (scope instanceof HTMLDialogElement) return;
    const { selected } = simulation.world.state;
    if (code === 'PadStart') find('.file > button')?.click();
    if (code === 'PadBack') find('.tools > .pause, .tools > .play')?.click();
    if (code === 'PadB' && !scope && selected !== null) input.send({ type: 'select', slot: selected });
    if (code === 'PadX') scope?.querySelector(':focus')?.dispatchEvent(new MouseEvent('contextmenu'));
  },
});
