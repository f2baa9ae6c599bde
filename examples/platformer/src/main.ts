import { loadAtlas } from '@skitter/engine/atlas';
import { loadTiledMap } from '@skitter/engine/tiled';
import {
  follow,
  hotReload,
  label,
  mount,
  onEvents,
  paint,
  particles,
  shake,
  sound,
  sprites,
  stage,
  touchControls,
  type View,
  withFade,
} from '@skitter/web';
import { effect } from '@skitter/web/synth';
import { mapPlanes } from '@skitter/web/tiled';
import { definePlatformer, Hero, type Platformer, Pose } from './game.ts';

async function readText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

const [cast, ...maps] = await Promise.all([
  loadAtlas('cast.json', readText),
  loadTiledMap('meadow.tmx', readText),
  loadTiledMap('cliffs.tmx', readText),
]);

// The atlas has a tag for each pose.
const poses = Object.fromEntries(Object.entries(Pose).map(([name, kind]) => [kind, cast.animation(name)]));
const acornCount = maps.flatMap(({ objects }) => objects).filter(({ kind }) => kind === 'acorn').length;

/** Writes the text objects of the level's map where they lie. */
const hints = paint<never, Platformer>({}, (brush, { world }) => {
  for (const hint of maps[world.state.level].objects) {
    if (hint.shape !== 'text') continue;
    const style = { size: hint.style.fontSize, color: 0x3b2a3a, outline: 0xfffdf6 };
    brush.text(hint.text, hint.x + hint.width / 2, hint.y + hint.height / 2, style);
  }
});

/** Shows as much of the level from top to bottom whatever the shape of the screen, so a narrow one keeps a large hero. */
const fitHeight: View<Platformer> = (app) => ({
  draw({ world }) {
    app.camera.zoom = 1;
    app.camera.zoom = app.size.height / world.game.size.height / app.scale() || 1;
  },
});

const app = mount(definePlatformer(maps), {
  element: document.querySelector('main') as HTMLElement,
  fill: true,
  bindings: {
    left: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
    right: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
    down: ['ArrowDown', 'KeyS', 'PadDown', 'LeftStickDown'],
    jump: ['Space', 'ArrowUp', 'KeyW', 'PadA'],
  },
  views: [
    fitHeight,
    follow({
      target: (world) => world.query(Hero)[0],
      bounds({ state }) {
        const { columns, rows, tileWidth, tileHeight } = maps[state.level];
        return { width: columns * tileWidth, height: rows * tileHeight };
      },
    }),
    withFade(
      stage([
        ...mapPlanes<Platformer>(maps, { pick: ({ state }) => state.level }),
        hints,
        sprites(poses),
        particles(
          { acorn: cast.frame('acorn 2'), burr: cast.frame('burr 1') },
          {
            picked: ({ x, y }) => ({ art: 'acorn', x, y, count: 1, speed: 0, gravity: -900 }),
            stomped: ({ x, y }) => ({ art: 'burr', x, y, count: 6, scale: [0.5, 0.2], gravity: 900 }),
            cleared: ({ x, y }) => ({ art: 'acorn', x, y, count: 24, speed: 600, gravity: 500, seconds: 1.6 }),
          },
        ),
      ]),
      { on: ({ state }) => state.level, color: 0xfff4dc },
    ),
    label(({ state }) => `Acorns ${state.acorns} of ${acornCount}`),
    label(({ state }) => `Level ${state.level + 1} of ${maps.length}`, { at: 'top right' }),
    label(({ state }) => (state.mode === 'won' ? 'Home!\nJump to play again' : ''), { at: 'middle', announce: true }),
    onEvents({ hurt: (_event, app) => shake(app.field) }),
    touchControls({
      element: document.body,
      stick: { actions: { left: 'left', right: 'right', down: 'down' } },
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

if (import.meta.hot) {
  import.meta.hot.accept();
  hotReload(app, import.meta.hot);
}
