import type { World } from '@skitter/engine';
import {
  circle,
  hotReload,
  label,
  localPlayers,
  mount,
  online,
  particles,
  polygon,
  rect,
  sound,
  sprites,
  stage,
  touchControls,
  withShake,
} from '@skitter/web';
import { effect } from '@skitter/web/synth';
import { COLORS, Piece, type Tanks, tanks } from './game.ts';

const NAMES = ['Red', 'Blue'];
const INK = { outline: 0x3b2a3a, outlineWidth: 3 };
/** One side of a tank that faces right: a track, then half of the barrel. The other side mirrors it. */
const SIDE = [
  [-18, 11],
  [-24, 11],
  [-24, 21],
  [22, 21],
  [22, 11],
  [14, 11],
  [14, 4],
  [36, 4],
];
const outline = [...SIDE.map(([x, y]) => ({ x, y })), ...SIDE.map(([x, y]) => ({ x, y: -y })).reverse()];
const art = {
  [Piece.tank]: polygon({ points: outline, color: 0xffffff, ...INK }),
  [Piece.shell]: circle({ radius: 7, color: 0xffffff, ...INK }),
  [Piece.wall]: rect({ width: 40, height: 160, radius: 8, color: 0x8cc863, ...INK }),
};

function hint({ state }: World<Tanks>): string {
  if (state.mode === 'title') return 'Tank duel: first to five\nWASD and Space, or arrows and Enter\nFire to start';
  return state.mode === 'over' ? `${NAMES[state.winner]} wins!\nFire to play again` : '';
}

const app = mount(tanks, {
  online: online(),
  bindings: localPlayers({
    keys: [
      { left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'], fire: ['Space'] },
      { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'], fire: ['Enter'] },
    ],
    pad: {
      left: ['LeftStickLeft'],
      right: ['LeftStickRight'],
      up: ['LeftStickUp'],
      down: ['LeftStickDown'],
      fire: ['PadA'],
    },
  }),
  views: [
    withShake(
      stage(
        [
          particles(
            { scrap: rect({ width: 10, height: 6, color: 0xffffff }) },
            {
              destroyed: ({ x, y, player }) => ({
                art: 'scrap',
                x,
                y,
                count: 18,
                color: COLORS[player],
                markSeconds: 20,
              }),
            },
          ),
          sprites(art),
        ],
        { background: 0xf3dfb0 },
      ),
      { destroyed: () => ({ pixels: 10 }) },
    ),
    label(({ state }) => `Red ${state.scores[0]} · Blue ${state.scores[1]}`),
    label(hint, { at: 'middle', announce: true }),
    touchControls({
      element: document.body,
      stick: { actions: { left: 'left', right: 'right', up: 'up', down: 'down' } },
      buttons: { fire: 'Fire' },
    }),
    sound({
      shot: { src: effect({ wave: 'square', hz: [420, 110], seconds: 0.12, volume: 0.25 }), vary: 0.1 },
      boom: { src: effect({ wave: 'noise', hz: [700, 60], seconds: 0.6 }), vary: 0.1 },
    }),
  ],
});

if (import.meta.hot) {
  import.meta.hot.accept();
  hotReload(app, import.meta.hot);
}
