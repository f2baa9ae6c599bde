import { noise } from '@skitter/engine';
import { Piece, type Stampede } from '@skitter/game/stampede';
import { type Plane, paint, prefersLessMotion } from '@skitter/web';
import { pieces } from './art.ts';

const art = {
  ant: pieces[Piece.ant],
  hopper: pieces[Piece.hopper],
  beetle: pieces[Piece.beetle],
  wasp: pieces[Piece.wasp],
};
const MIX = ['ant', 'ant', 'ant', 'ant', 'ant', 'ant', 'hopper', 'wasp', 'beetle'] as const;
const SPACING = 27;
/** The crowd thins out between these shares of the way from the middle of the screen to its edge. */
const THINNING = { from: 0.72, to: 1.05 };
const RETREAT_SECONDS = 0.6;

/** Scenery for the title: a ring of bugs around the screen, which backs away as play begins. */
export const besiegers: Plane<Stampede> = (app) => {
  let titleSeconds = -Infinity;
  return paint<keyof typeof art, Stampede>(art, (brush, { world, seconds, jumped }) => {
    if (jumped) titleSeconds = -Infinity;
    if (world.state.mode === 'title') titleSeconds = seconds;
    const retreat = (seconds - titleSeconds) / RETREAT_SECONDS;
    if (retreat >= 1 || (retreat > 0 && prefersLessMotion())) return;

    const spread = 1 + 0.9 * retreat ** 2;
    const sway = prefersLessMotion() ? 0 : 7;
    const columns = Math.ceil(app.size.width / app.scale() / 2 / SPACING);
    const rows = Math.ceil(app.size.height / app.scale() / 2 / SPACING);
    for (let row = -rows; row <= rows; row++) {
      for (let column = -columns; column <= columns; column++) {
        const luck = noise(column, row, 1);
        if (Math.hypot(column / columns, row / rows) < THINNING.from + (THINNING.to - THINNING.from) * luck) continue;
        const phase = luck * 997;
        const x = (column + (row & 1) / 2) * SPACING + sway * Math.sin(seconds * 1.7 + phase);
        const y = row * SPACING + sway * Math.cos(seconds * 1.3 + 3 * phase);
        const name = MIX[Math.floor(phase) % MIX.length];
        brush(name, app.camera.x + x * spread, app.camera.y + y * spread);
      }
    }
  })(app);
};
