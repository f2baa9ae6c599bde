import { Velocity } from '@skitter/engine';
import { Arrow, BLOCK_IDS, cellAt, centreOf, depthOf, type Ninedraft, playerOf } from '@skitter/game/ninedraft';
import { drawnPosition, glow, paint, prefersLessMotion } from '@skitter/web';

const art = {
  lamp: glow({ radius: 100, color: 0x6a5526 }),
  fire: glow({ radius: 44, color: 0xa8500f }),
  gold: glow({ radius: 28, color: 0x7a5a10 }),
  diamond: glow({ radius: 32, color: 0x1c6a7a }),
};
const GLOWS = { furnace: 'fire', gold_ore: 'gold', diamond_ore: 'diamond' } as const;
/** By tile number. */
const TILE_GLOWS = BLOCK_IDS.map((block) => (block in GLOWS ? GLOWS[block as keyof typeof GLOWS] : undefined));
/** An arrow's streak shows where it was this long ago. */
const STREAK_SECONDS = 0.09;

/** What gives light: the helmet's lamp underground, furnaces, precious ore, and arrows with their streaks. */
export const light = paint<keyof typeof art, Ninedraft>(
  art,
  (brush, frame, app) => {
    const { world, seconds } = frame;
    const { cells, columns } = world.grids.blocks;
    const first = cellAt(app.toWorld({ x: 0, y: 0 }));
    const last = cellAt(app.toWorld({ x: app.size.width, y: app.size.height }));
    const flicker = prefersLessMotion() ? 0 : 0.2;
    for (let row = first.row; row <= last.row; row++) {
      for (let column = Math.max(first.column, 0); column <= Math.min(last.column, columns - 1); column++) {
        const name = TILE_GLOWS[cells[row * columns + column]];
        if (!name) continue;
        const { x, y } = centreOf({ column, row });
        brush(name, x, y, { alpha: 0.6 + flicker * Math.sin(seconds * 3 + column * 2 + row) });
      }
    }

    const player = drawnPosition(frame, playerOf(world));
    const depth = depthOf(world, cellAt(player));
    if (depth > 1) brush('lamp', player.x, player.y - 8, { alpha: Math.min(1, depth / 8) });

    for (const arrow of world.query(Arrow)) {
      const { x, y } = drawnPosition(frame, arrow);
      const velocity = world.get(arrow, Velocity);
      // Three lines, each shorter and wider, make one that tapers.
      for (const part of [1, 2, 3]) {
        const back = STREAK_SECONDS / part;
        brush.line(x, y, x - velocity.x * back, y - velocity.y * back, { color: 0x9a4a10, width: part * 2 });
      }
      brush('fire', x, y);
    }
  },
  { blend: 'add' },
);
