import { Velocity } from '@skitter/engine';
import { Arrow, centreOf, type Ninedraft, targetOf } from '@skitter/game/ninedraft';
import { drawnPosition, type Picture, paint } from '@skitter/web';
import { CRACKS, flame } from '../art/blocks.ts';
import { line, oval, PAPER, rod, svg } from '../art/svg.ts';

const CORNERS = 'M0 8V3q0-3 3-3h5M24 0h5q3 0 3 3v5M32 24v5q0 3-3 3h-5M8 32H3q-3 0-3-3v-5';
const cracks: Record<`crack${number}`, Picture> = Object.fromEntries(
  CRACKS.map((drawing, stage) => [`crack${stage}`, { src: svg(drawing) }]),
);
const art = {
  ...cracks,
  target: svg(rod(CORNERS, PAPER, 2), 32, 32, 3),
  sight: svg(line(oval(5, 5, 3), PAPER, 1.5), 10),
  ember: svg(flame('translate(6 7) scale(.6)'), 12, 13),
};

/** Cracks, the target cursor, and the embers behind arrows. */
export const marks = paint<keyof typeof art | keyof typeof cracks, Ninedraft>(art, (brush, frame) => {
  const { world } = frame;
  const { crack, mode } = world.state;
  if (crack) {
    const { x, y } = centreOf(crack);
    brush(`crack${Math.min(Math.floor(crack.progress * CRACKS.length), CRACKS.length - 1)}`, x, y);
  }
  for (const arrow of world.query(Arrow)) {
    const { x, y } = drawnPosition(frame, arrow);
    const velocity = world.get(arrow, Velocity);
    for (let ember = 2; ember < 6; ember++) {
      const flicker = Math.sin(frame.seconds * 40 + ember * 2) * 2;
      brush('ember', x - velocity.x * ember * 0.012, y - velocity.y * ember * 0.012 + flicker, {
        opacity: 1.3 - ember / 5,
      });
    }
  }
  const point = frame.pointer;
  const target = targetOf(world, point);
  if (mode !== 'playing' || !point || !target?.inRange) return;
  const { x, y } = centreOf(target);
  brush('target', x, y, { opacity: target.block === 'air' ? 0.55 : 1 });
  brush('sight', point.x, point.y);
});
