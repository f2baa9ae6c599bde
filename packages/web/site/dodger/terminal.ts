import { Box, clamp, type Point, Position } from '@skitter/engine';
import { Bullet, dodger, Heal } from '@skitter/game';
import {
  type Brush,
  drawnPosition,
  type Frame,
  fit,
  type Plane,
  paint,
  prefersLessMotion,
  type View,
} from '@skitter/web';
import { UPRIGHT } from '../shell/particles.ts';
import type { Streak } from '../shell/streak.ts';
import screen from './art/screen.svg';
import { type Glyph, glyphs, PHOSPHOR } from './glyphs.ts';
import type { Dodger } from './scores.ts';

const { width, height } = dodger.size;
/** The map, with a cell all round for the warnings. */
const SCREEN = { x: (width - 1) / 2, y: (height - 1) / 2, width: width + 2, height: height + 2 };
/** A bullet's cells grow white-hot within this many cells of the player. */
const HEAT_CELLS = 4;
/** Each step of heat is a picture that has to be painted, so there are few. */
const HEAT_STEPS = 6;
/** The embers of a trail, and how many cells behind its bullet each lies. */
const TRAIL = [
  ['bigEmber', 0.8],
  ['ember', 1.35],
  ['smallEmber', 1.85],
] as const;

/** The cells of a square about its centre. */
const cellsOf = ({ x, y }: Point, side: number): Point[] =>
  Array.from({ length: side * side }, (_, at) => ({
    x: x + (at % side) - (side - 1) / 2,
    y: y + Math.floor(at / side) - (side - 1) / 2,
  }));

/** 1 on the map, fading to 0 a cell beyond its edge. */
const shareOnMap = ({ x, y }: Point): number => clamp(Math.min(x + 1, y + 1, width - x, height - y), 0, 1);

/** Draws the embers that trail one cell of a bullet. */
function drawTrail(brush: Brush<Glyph>, cell: Point, dx: number, dy: number): void {
  for (const [ember, cellsBehind] of TRAIL) {
    const place = { x: cell.x - dx * cellsBehind, y: cell.y - dy * cellsBehind };
    const alpha = 0.7 * Math.min(shareOnMap(cell), shareOnMap(place));
    if (alpha > 0) brush(ember, place.x, place.y, { color: PHOSPHOR.red, alpha });
  }
}

function drawBullets(brush: Brush<Glyph>, frame: Frame<Dodger>, cameraRadians: number): void {
  const { world, alpha } = frame;
  const isPlaying = world.state.mode === 'playing';
  const player = drawnPosition(frame, world.state.player);
  for (const entity of world.query(Bullet)) {
    const centre = drawnPosition(frame, entity);
    const { dx, dy, warningTurns } = world.get(entity, Bullet);
    const side = world.get(entity, Box).width;
    if (warningTurns) {
      // Arrows stand beside the cells that it will enter by, point its way, and grow brighter.
      const look = { radians: Math.atan2(dy, dx) - cameraRadians, alpha: 1.25 - (warningTurns - alpha) / 8 };
      for (const { x, y } of cellsOf(centre, side)) {
        if (shareOnMap({ x: x + dx, y: y + dy }) === 1)
          brush('warning', clamp(x, -1, width), clamp(y, -1, height), look);
      }
      continue;
    }
    for (const cell of cellsOf(centre, side)) {
      const { x, y } = cell;
      if (!shareOnMap(cell)) continue;
      const isAtRear = Math.max((centre.x - x) * dx, (centre.y - y) * dy) > side / 2 - 1;
      if (isAtRear && isPlaying) drawTrail(brush, cell, dx, dy);
      const heat = isPlaying && !world.state.safeTurns ? 1 - Math.hypot(x - player.x, y - player.y) / HEAT_CELLS : 0;
      const flash = Math.max(0, Math.round(heat * HEAT_STEPS) / HEAT_STEPS);
      brush('bullet', x, y, { alpha: shareOnMap(cell), flash: 0.6 * flash });
    }
  }
}

/** The player's light grows with their streak. After a hit they flash white, and then wear a shield. */
function drawPlayer(brush: Brush<Glyph>, frame: Frame<Dodger>, pulse: number, { count }: Streak): void {
  const { mode, player, safeTurns } = frame.world.state;
  const { x, y } = drawnPosition(frame, player);
  const { previous } = frame.world;
  const now = frame.world.get(player, Position);
  const [dx, dy] = [now.x - previous.x[player], now.y - previous.y[player]];
  brush('light', x, y, { scale: 1.4 + Math.min(count, 10) * 0.15, color: PHOSPHOR.amber, alpha: 0.3 + pulse * 0.04 });
  for (const lag of dx || dy ? [3, 2, 1] : []) {
    brush('player', x - dx * lag * 0.35, y - dy * lag * 0.35, { alpha: 0.3 / lag, scale: 1 - lag * 0.12 });
  }
  if (mode === 'countdown') brush('ring', x, y, { scale: 2 + pulse * 0.4, color: PHOSPHOR.amber });
  if (safeTurns) brush('ring', x, y, { scale: 1.4, color: PHOSPHOR.blue, alpha: safeTurns / 4 });
  brush('player', x, y, { scale: 1 + safeTurns * 0.05, flash: clamp((safeTurns - 3) / 2, 0, 1) });
}

/** Dim squares drift behind the menu. They are only a picture. */
function drawAttraction(brush: Brush<Glyph>, seconds: number): void {
  for (let at = 0; at < 9; at++) {
    const x = ((seconds * (2 + (at % 3)) + at * 17) % (width + 6)) - 3;
    for (const cell of cellsOf({ x: at % 2 ? x : width - x, y: 1.5 + at * 2 }, 1 + ((at * 2) % 3))) {
      brush('bullet', cell.x, cell.y, { alpha: 0.4 * shareOnMap(cell) });
    }
  }
}

export const camera: View<Dodger> = fit<Dodger>(() => SCREEN);

/** The glass, which reddens for a moment on a hit. */
export const glass: Plane<Dodger> = paint<'screen', Dodger>(
  { screen: { src: screen, width: SCREEN.width } },
  (brush, { world, alpha }) => {
    brush('screen', SCREEN.x, SCREEN.y);
    const glare = (world.state.safeTurns - 2 - alpha) / 3;
    if (glare > 0 && !prefersLessMotion()) {
      brush.rect(SCREEN.x, SCREEN.y, width, height, { color: PHOSPHOR.red, alpha: glare * 0.2, radius: 0.3 });
    }
  },
);

/** Hundreds of cells are drawn here, so they are not scaled, turned or blended as light, all of which is slow with no GPU. */
export const characters = (streak: Streak): Plane<Dodger> =>
  paint<Glyph, Dodger>(
    glyphs,
    (brush, frame, app) => {
      const { world } = frame;
      const seconds = prefersLessMotion() ? 0 : frame.seconds;
      const pulse = Math.sin(seconds * 6);
      if (world.state.mode === 'title') return drawAttraction(brush, seconds);
      for (const entity of world.query(Heal)) {
        const { x, y } = world.get(entity, Position);
        brush('light', x, y, { scale: 1.2 + pulse * 0.2, color: PHOSPHOR.green, alpha: 0.4 });
        brush('heal', x, y, { scale: 1 + pulse * 0.1 });
      }
      drawBullets(brush, frame, app.camera.radians);
      if (world.state.mode !== 'over') drawPlayer(brush, frame, pulse, streak);
    },
    UPRIGHT,
  );
