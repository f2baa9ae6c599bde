import { type Entity, Position } from '@skitter/engine';
import { follow, sprites } from '@skitter/web';
import { picturesOf, start } from '../../page/contestants/skitter.ts';
import type { Place } from '../../reference/horde.ts';
import { defineHordeGame, Enemy, Hero } from '../../reference/horde-game.ts';
import { ENEMY_PICTURE, HERO_PICTURE, type HordeContestant } from '../entrant.ts';

export const play: HordeContestant = async (horde, sheet) => {
  const pictures = picturesOf(sheet);
  const plane = sprites([pictures[ENEMY_PICTURE], pictures[HERO_PICTURE]], { sort: 'y' });
  const camera = follow({ target: (world) => world.query(Hero)[0], lagSeconds: 0 });
  const [app, { canvas, frame }] = await start({}, defineHordeGame(horde), plane, camera);
  const { world } = app.simulation;
  const { x, y } = world.columns(Position);
  // The picture is half a tick behind.
  const drawn = (entity: Entity): Place => ({
    x: (x[entity] + world.previous.x[entity]) / 2,
    y: (y[entity] + world.previous.y[entity]) / 2,
  });
  return {
    canvas,
    frame,
    reset: () => app.restart({ seed: 0 }),
    outcome: () => ({
      hero: drawn(world.query(Hero)[0]),
      enemies: world.query(Enemy).map(drawn),
      kills: world.state.kills,
    }),
  };
};
