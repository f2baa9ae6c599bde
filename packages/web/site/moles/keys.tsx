import { layOutHoles } from '@skitter/game';
import { prefersLessMotion, type View } from '@skitter/web';
import type { JSX } from 'preact';
import { onPlainKey } from '../shell/keys.ts';
import { panel } from '../shell/panel.ts';
import hammer from './art/hammer.svg';
import type { Moles } from './scores.ts';

/** The keys of each row of holes, as on a US keyboard. The first four lie under the left hand as the holes do. */
const ROWS = ['123456', 'QWERTY', 'ASDFGH', 'ZXCVBN', '7890-=', 'UIOJKL'];
const SIGN_CODES: Record<string, string> = { '-': 'Minus', '=': 'Equal' };

interface HoleKey {
  /** `KeyboardEvent.code`, which names a key by its place. */
  readonly code: string;
  readonly legend: string;
  readonly x: number;
  readonly y: number;
}

/** The key of each hole, with the hole's place. A grid of up to three rows has letters alone. */
function keysOf(holes: number): HoleKey[] {
  const { places } = layOutHoles(holes);
  const columns = places.filter(({ y }) => y === places[0].y).length;
  const firstRow = holes <= 3 * columns ? 1 : 0;
  return places.map((place, at) => {
    const legend = ROWS[firstRow + Math.floor(at / columns)][at % columns];
    return { ...place, legend, code: SIGN_CODES[legend] ?? (/\d/.test(legend) ? `Digit${legend}` : `Key${legend}`) };
  });
}

/** What is printed on the player's own keys, by code, where the browser tells. */
async function readLegends(): Promise<ReadonlyMap<string, string>> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map();
}

/** The view that gives each hole a key, and shows it there. A key is a click on its hole, so the rules need no more. */
export const holeKeys: View<Moles> = async (app) => {
  const { world } = app.simulation;
  const element = app.field.appendChild(Object.assign(document.createElement('div'), { className: 'hole-keys' }));
  const legends = await readLegends();
  const isPlaying = (): boolean => world.state.mode === 'playing' && app.status !== 'replaying';

  onPlainKey(app, ({ code }) => {
    const keys = keysOf(world.options.holes);
    const at = keys.findIndex((key) => key.code === code);
    if (at < 0 || !isPlaying() || !app.running) return;
    app.input.click({ x: keys[at].x, y: keys[at].y });
    // A tablet shows the keys once it turns out to have some.
    element.classList.add('used');
    const swing = { opacity: [1, 1, 1, 0], rotate: prefersLessMotion() ? [] : ['24deg', '-22deg', '-14deg', '-10deg'] };
    element.querySelectorAll('img')[at]?.animate(swing, 260);
  });

  const show = (key: HoleKey, holePixels: number): JSX.Element => {
    const { x, y } = app.toField(key);
    return (
      <span key={key.code} style={{ left: `${x}px`, top: `${y}px`, '--hole': `${holePixels}px` }}>
        <img src={hammer} alt="" />
        <kbd>{(key.code.startsWith('Digit') ? undefined : legends.get(key.code)?.toUpperCase()) ?? key.legend}</kbd>
      </span>
    );
  };
  return panel<Moles, { holes: number }>(
    element,
    ({ options }) => ({ holes: isPlaying() ? options.holes : 0, ...app.size, scale: app.scale() }),
    ({ holes }) => holes > 0 && keysOf(holes).map((key) => show(key, layOutHoles(holes).size * app.scale())),
  )(app);
};
