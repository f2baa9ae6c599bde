import { defineGame, type Game, lerp, Position } from '@skitter/engine';
import { type Brush, mount, type Plane, paint, sprites, stage } from '@skitter/web';
import { createFlock } from '../../page/flock.ts';
import { SIDE } from '../../page/sheet.ts';
import { FRAMES } from '../../reference/looks.ts';
import { HEIGHT, TICK_SECONDS, WIDTH } from '../../reference/scene.ts';
import { defineSceneGame } from '../../reference/skitter-game.ts';
import {
  BAR,
  type BrushContestant,
  type BrushScene,
  colorOf,
  EVERY,
  FONT,
  GLOW,
  isCircle,
  NUMBER_ABOVE,
  numberOf,
  type Painter,
  radiusOf,
  shareOf,
} from '../scene.ts';

const TEXT = { size: FONT.size, font: FONT.family };

async function start(game: Game, planes: Plane[]): Promise<Painter> {
  const app = mount(game, { manual: true, views: [stage(planes, { renderer: 'webgl' })] });
  await app.ready;
  return { canvases: [...app.field.querySelectorAll('canvas')], frame: () => app.advance(TICK_SECONDS * 1000) };
}

/** Brush calls for things that are moved just as the peers' are. */
function startBrush(scene: BrushScene): Promise<Painter> {
  const { x, y, advance } = createFlock(scene);
  const shapes = paint({}, (brush) => {
    for (let slot = 0; slot < scene.count; slot++) {
      const radius = radiusOf(slot);
      if (isCircle(slot)) brush.circle(x[slot], y[slot], radius, { color: colorOf(slot) });
      else brush.rect(x[slot], y[slot], 3 * radius, 2 * radius, { color: colorOf(slot) });
    }
  });
  const numbers = paint({}, (brush, { world }) => {
    for (let slot = 0; slot < scene.count; slot++) brush.text(numberOf(slot, world.tick), x[slot], y[slot], TEXT);
  });
  const game = defineGame({ id: 'bench', size: { width: WIDTH, height: HEIGHT }, systems: [advance] });
  return start(game, [scene.name === 'shapes' ? shapes : numbers]);
}

/** An ordinary game of entities, interpolated. Its ids are the slots plus one. */
async function startMixed(scene: BrushScene, { src }: HTMLImageElement, sort?: 'y'): Promise<Painter> {
  const over = (
    step: number,
    draw: (brush: Brush<never>, x: number, y: number, slot: number, tick: number) => void,
    blend?: 'add',
  ): Plane =>
    paint(
      {},
      (brush, { world, alpha }) => {
        const { x, y } = world.columns(Position);
        const { previous } = world;
        for (let id = 1; id <= scene.count; id += step) {
          draw(brush, lerp(previous.x[id], x[id], alpha), lerp(previous.y[id], y[id], alpha), id - 1, world.tick);
        }
      },
      { blend },
    );
  const art = [0, FRAMES].map((at) => ({ src, area: { x: at * SIDE, y: 0, width: SIDE, height: SIDE } }));
  const bar = { color: BAR.color, background: BAR.background, radius: 0 };
  const adornments = [
    over(EVERY.glow, (brush, x, y) => brush.circle(x, y, GLOW.radius, GLOW), 'add'),
    over(EVERY.bar, (brush, x, y, slot, tick) =>
      brush.bar(x, y - BAR.above, BAR.width, BAR.height, shareOf(slot, tick), bar),
    ),
    over(EVERY.number, (brush, x, y, slot, tick) => brush.text(numberOf(slot, tick), x, y - NUMBER_ABOVE, TEXT)),
  ];
  const planes = [sprites(art, { sort }), ...(scene.name === 'mixed' ? adornments : [])];
  return { ...(await start(defineSceneGame(scene).game, planes)), lagTicks: 0.5, isUnsorted: !sort };
}

export const painter: BrushContestant = (scene, { sheet }) =>
  scene.name === 'shapes' || scene.name === 'numbers' ? startBrush(scene) : startMixed(scene, sheet, 'y');

export const unsorted: BrushContestant = (scene, { sheet }) => startMixed(scene, sheet);
