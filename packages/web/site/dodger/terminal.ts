import { Box, clamp, Position } from '@skitter/engine';
import { Bullet, dodger, Heal } from '@skitter/game';
import {
  type Brush,
  drawnPosition,
  type Frame,
  fit,
  type Plane,
  paint,
  particles,
  prefersLessMotion,
  type View,
} from '@skitter/web';
import { still } from '../shell/particles.ts';
import bullet from './art/bullet.svg';
import heal from './art/heal.svg';
import heart from './art/heart.svg';
import player from './art/player.svg';
import ring from './art/ring.svg';
import screen from './art/screen.svg';
import warning from './art/warning.svg';
import type { Dodger } from './scores.ts';

const { width, height } = dodger.size;
/** The map, with a cell all round for the warnings. */
const SCREEN = { x: (width - 1) / 2, y: (height - 1) / 2, width: width + 2, height: height + 2 };

/** Widths are in cells, and take in the glow. */
const glyphs = {
  player: { src: player, width: 2.3 },
  bullet: { src: bullet, width: 2 },
  heal: { src: heal, width: 2.1 },
  heart: { src: heart, width: 1.6 },
  warning: { src: warning, width: 2 },
  ring: { src: ring, width: 2 },
};
type Glyph = keyof typeof glyphs;

/** Draws a filled square of bullets about its centre. They fade as they cross the edge of the map. */
function drawSquare(brush: Brush<Glyph>, centreX: number, centreY: number, side: number, opacity = 1): void {
  for (let at = 0; at < side * side; at++) {
    const x = centreX + (at % side) - (side - 1) / 2;
    const y = centreY + Math.floor(at / side) - (side - 1) / 2;
    const inside = Math.min(1, x + 1, y + 1, width - x, height - y);
    if (inside > 0) brush('bullet', x, y, { opacity: inside * opacity });
  }
}

function drawBullets(brush: Brush<Glyph>, frame: Frame<Dodger>): void {
  const { world, alpha } = frame;
  for (const entity of world.query(Bullet)) {
    const { x, y } = drawnPosition(frame, entity);
    const { dx, dy, warningTurns } = world.get(entity, Bullet);
    const side = world.get(entity, Box).width;
    if (!warningTurns) {
      drawSquare(brush, x, y, side);
      continue;
    }
    // Arrows stand beside the cells that it will enter by, point its way, and grow brighter.
    const look = { radians: Math.atan2(dy, dx), opacity: 1.25 - (warningTurns - alpha) / 8 };
    for (let at = 0; at < side * side; at++) {
      const cellX = x + dx + (at % side) - (side - 1) / 2;
      const cellY = y + dy + Math.floor(at / side) - (side - 1) / 2;
      if (cellX < 0 || cellY < 0 || cellX >= width || cellY >= height) continue;
      brush('warning', clamp(cellX - dx, -1, width), clamp(cellY - dy, -1, height), look);
    }
  }
}

function drawPlayer(brush: Brush<Glyph>, frame: Frame<Dodger>, pulse: number): void {
  const { mode, player, safeTurns } = frame.world.state;
  const { x, y } = drawnPosition(frame, player);
  const { previous } = frame.world;
  const now = frame.world.get(player, Position);
  const [dx, dy] = [now.x - previous.x[player], now.y - previous.y[player]];
  if (dx || dy)
    for (const lag of [2, 1]) brush('player', x - dx * lag * 0.3, y - dy * lag * 0.3, { opacity: 0.2 / lag });
  if (mode === 'countdown') brush('ring', x, y, { scale: 2 + pulse * 0.4, color: 0xffc53d });
  if (safeTurns) brush('ring', x, y, { scale: 1.4, color: 0x6cc5dd, opacity: safeTurns / 4 });
  brush('player', x, y, { scale: 1 + safeTurns * 0.05 });
}

/** Dim squares drift behind the menu. They are only a picture. */
function drawAttraction(brush: Brush<Glyph>, seconds: number): void {
  for (let at = 0; at < 9; at++) {
    const x = ((seconds * (2 + (at % 3)) + at * 17) % (width + 6)) - 3;
    drawSquare(brush, at % 2 ? x : width - x, 1.5 + at * 2, 1 + ((at * 2) % 3), 0.4);
  }
}

export const camera: View<Dodger> = fit<Dodger>(() => SCREEN);

export const glass: Plane<Dodger> = paint({ screen: { src: screen, width: SCREEN.width } }, (brush) =>
  brush('screen', SCREEN.x, SCREEN.y),
);

export const characters: Plane<Dodger> = paint<Glyph, Dodger>(glyphs, (brush, frame) => {
  const { world } = frame;
  const seconds = prefersLessMotion() ? 0 : frame.seconds;
  const pulse = Math.sin(seconds * 6);
  if (world.state.mode === 'title') return drawAttraction(brush, seconds);
  for (const entity of world.query(Heal)) {
    const { x, y } = world.get(entity, Position);
    brush('heal', x, y, { scale: 1 + pulse * 0.1 });
  }
  drawBullets(brush, frame);
  if (world.state.mode !== 'over') drawPlayer(brush, frame, pulse);
});

const wave = { art: 'ring', ...still } as const;

export const effects: Plane<Dodger> = particles<Glyph, Dodger>(glyphs, {
  healAppeared: (cell) => ({ ...cell, ...wave, seconds: 0.7, scale: [4, 0.6], color: 0x8cc863 }),
  healDestroyed: (cell) => ({ ...cell, art: 'heal', count: 6, speed: 7, scale: [0.6, 0.1] }),
  playerHit: (cell) => [
    { ...cell, ...wave, seconds: 0.45, scale: [0.5, 4.5], color: 0xf7786b },
    { art: 'heart', x: cell.x, y: cell.y - 1.5, count: 1, speed: 3, gravity: -14, seconds: 0.8, scale: [1.3, 0.4] },
  ],
  playerHealed: (cell) => [
    { ...cell, ...wave, seconds: 0.5, scale: [0.5, 3.5], color: 0x8cc863 },
    { ...cell, art: 'heart', count: 6, speed: 8, gravity: -8, seconds: 0.8, spin: 1, scale: [0.7, 0.3] },
  ],
  playerDied: (cell) => ({ ...cell, art: 'player', count: 26, speed: 24, spin: 9, seconds: 1.4, scale: [0.9, 0.2] }),
});
