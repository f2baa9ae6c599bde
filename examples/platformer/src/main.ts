import { loadAtlas } from '@skitter/engine/atlas';
import { loadTiledMap } from '@skitter/engine/tiled';
import {
  follow,
  label,
  mount,
  onEvents,
  particles,
  shake,
  sound,
  sprites,
  stage,
  touchControls,
  type View,
} from '@skitter/web';
import { effect } from '@skitter/web/synth';
import { mapPlanes } from '@skitter/web/tiled';
import { definePlatformer, Hero, type Platformer, Pose } from './game.ts';

async function readText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

const [map, cast] = await Promise.all([loadTiledMap('level.tmx', readText), loadAtlas('cast.json', readText)]);

// The atlas has a tag for each pose.
const poses = Object.fromEntries(Object.entries(Pose).map(([name, kind]) => [kind, cast.animation(name)]));
const acornCount = map.objects.filter(({ kind }) => kind === 'acorn').length;

const playAgain: View<Platformer> = (app) => ({
  draw({ world, events }) {
    const hasJumped = events.some(({ type }) => type === 'jumped');
    if (world.state.mode === 'won' && world.secondsInMode > 1 && hasJumped) app.restart();
  },
});

mount(definePlatformer(map), {
  bindings: {
    left: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
    right: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
    jump: ['Space', 'ArrowUp', 'KeyW', 'PadA'],
  },
  views: [
    follow({
      target: (world) => world.query(Hero)[0],
      bounds: () => ({ width: map.columns * map.tileWidth, height: map.rows * map.tileHeight }),
    }),
    stage([
      ...mapPlanes(map),
      sprites(poses),
      particles(
        { acorn: cast.frame('acorn 2'), burr: cast.frame('burr 1') },
        {
          picked: ({ x, y }) => ({ art: 'acorn', x, y, count: 1, speed: 0, gravity: -900 }),
          stomped: ({ x, y }) => ({ art: 'burr', x, y, count: 6, scale: [0.5, 0.2], gravity: 900 }),
          won: ({ x, y }) => ({ art: 'acorn', x, y, count: 24, speed: 600, gravity: 500, seconds: 1.6 }),
        },
      ),
    ]),
    label(({ state }) => `Acorns ${state.acorns} of ${acornCount}`),
    label(({ tick }) => (tick < 300 ? '← → run · Space jumps' : ''), { at: 'top right' }),
    label(({ state }) => (state.mode === 'won' ? 'Home!\nJump to play again' : ''), { at: 'middle', announce: true }),
    onEvents({ hurt: (_event, app) => shake(app.field) }),
    playAgain,
    touchControls({
      element: document.body,
      stick: { actions: { left: 'left', right: 'right' } },
      buttons: { jump: 'Jump' },
    }),
    sound({
      jump: effect({ hz: [260, 620], seconds: 0.14 }),
      pick: effect({ wave: 'square', notes: 'A5 E6', volume: 0.2 }),
      stomp: effect({ wave: 'noise', hz: [900, 200] }, { hz: [180, 520] }),
      hurt: effect({ wave: 'saw', hz: [330, 70], seconds: 0.45, lowpassHz: 1400 }),
      win: effect({ notes: 'C5 E5 G5 C6 G5 C6', stepSeconds: 0.11, seconds: 0.4 }),
    }),
  ],
});
