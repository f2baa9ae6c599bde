import { createGrid, createSimulation, defineGame, type Game, Position } from '@skitter/engine';
import { type App, mount, type Picture, type Plane, sprites, stage, tiles as tilePlane, type View } from '@skitter/web';
import { FRAMES } from '../../reference/looks.ts';
import { HEIGHT, type Scene, TICK_SECONDS, WIDTH } from '../../reference/scene.ts';
import { defineSceneGame } from '../../reference/skitter-game.ts';
import { cameraAt, createCells, MAP } from '../../reference/tile-map.ts';
import type { Contestant, Entrant } from '../entrant.ts';
import { PICTURES, SIDE } from '../sheet.ts';

/** A frame without a tick still moves time on, so that it shows a new picture. */
const SHORT_FRAME_MS = 1e-4;

export const picturesOf = ({ src }: HTMLImageElement): Picture[] =>
  Array.from({ length: PICTURES }, (_, at) => ({ src, area: { x: at * SIDE, y: 0, width: SIDE, height: SIDE } }));

export async function start(
  scene: Partial<Scene>,
  game: Game,
  plane: Plane,
  ...views: View[]
): Promise<[App, Entrant]> {
  const renderer = scene.renderer === 'default' ? undefined : (scene.renderer ?? 'webgl');
  const app = mount(game, { manual: true, views: [...views, stage([plane], { renderer })] });
  await app.ready;
  const frameMs = (scene.ticks ?? 1) * TICK_SECONDS * 1000 || SHORT_FRAME_MS;
  const canvas = app.field.querySelector('canvas') as HTMLCanvasElement;
  return [app, { canvas, frame: () => app.advance(frameMs) }];
}

export const critters: Contestant = async (scene, sheet) => {
  const { game, entitiesOf } = defineSceneGame(scene);
  const pictures = picturesOf(sheet);
  const art = [0, FRAMES].map((at) => (scene.looks ? { frames: pictures.slice(at, at + FRAMES) } : pictures[at]));
  const others = Array.from({ length: (scene.simulations ?? 1) - 1 }, () => createSimulation(game));
  for (const other of others) for (let tick = 0; tick < 30; tick++) other.step();

  const [app, entrant] = await start(scene, game, sprites(art, scene.sorted ? { sort: 'y' } : {}));
  // Reachable, so that they stay alive.
  Object.assign(app, { others });
  const { world } = app.simulation;
  const entities = entitiesOf(world);
  const drawnY = (slot: number): number =>
    (world.get(entities[slot], Position).y + world.previous.y[entities[slot]]) / 2;
  return {
    ...entrant,
    lagTicks: 0.5,
    locate: (slot) => world.get(entities[slot], Position),
    depth: scene.sorted ? drawnY : scene.churn ? (slot) => entities[slot] : undefined,
  };
};

export const tiles: Contestant = async (scene, sheet) => {
  const game: Game = defineGame({
    id: 'bench',
    size: { width: WIDTH, height: HEIGHT },
    grids: () => ({ land: createGrid(MAP) }),
    setup: (world) => world.grids.land.cells.set(createCells()),
  });
  const scroll: View = ({ camera }) => ({ draw: ({ world }) => Object.assign(camera, cameraAt(world.tick)) });
  const [, entrant] = await start(
    scene,
    game,
    tilePlane(picturesOf(sheet), { grid: ({ grids }) => grids.land }),
    scroll,
  );
  return entrant;
};
