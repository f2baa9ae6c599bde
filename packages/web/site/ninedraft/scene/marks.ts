import type { Point } from '@skitter/engine';
import {
  blockAt,
  cellAt,
  centreOf,
  type Ninedraft,
  type NinedraftWorld,
  TILE,
  targetOf,
} from '@skitter/game/ninedraft';
import { type Drawing, type Plane, paint } from '@skitter/web';
import { CRACKS } from '../art/blocks.ts';
import { sketch } from '../art/sketch.ts';
import { fill, INK, line, oval, PAPER, rod, tuft } from '../art/svg.ts';

const CORNERS = 'M0 8V3q0-3 3-3h5M24 0h5q3 0 3 3v5M32 24v5q0 3-3 3h-5M8 32H3q-3 0-3-3v-5';
const cracks: Record<`crack${number}`, Drawing> = Object.fromEntries(
  CRACKS.map((drawing, stage) => [`crack${stage}`, sketch(drawing)]),
);
const art = {
  ...cracks,
  target: sketch(rod(CORNERS, PAPER, 2), 32, 32, 3),
  sight: sketch(line(oval(5, 5, 3), PAPER, 1.5), 10),
  scorch: sketch(fill(tuft(9, 9, 4.5, 4.5, 3, 7), INK, 0.35) + fill(tuft(9, 9, 2, 2, 2.2, 5), INK, 0.55), 18),
};

const FLASH_SECONDS = 0.1;
const SCORCH_SECONDS = 40;
const MAX_SCORCHES = 64;
/** A scorch lies this far inside its block, so that none of it hangs in the air. */
const SCORCH_INSET = 7;

interface Mark extends Point {
  readonly seconds: number;
}

/** Where an arrow that struck a block's face leaves its scorch. */
function insideBlock(world: NinedraftWorld, { x, y }: Point): Point | undefined {
  const places = [-SCORCH_INSET, SCORCH_INSET].flatMap((step) => [
    { x, y: y - step },
    { x: x + step, y },
  ]);
  return places.find((place) => isOnBlock(world, place));
}

const isOnBlock = (world: NinedraftWorld, place: Point): boolean => blockAt(world, cellAt(place)) !== 'air';

/** What shows on blocks: scorches, the flash of a hit, cracks, and the target cursor. */
export const marks: Plane<Ninedraft> = (app) => {
  let scorches: Mark[] = [];
  let hit: Mark | undefined;
  return paint<keyof typeof art | keyof typeof cracks, Ninedraft>(art, (brush, frame) => {
    const { world, seconds, pointer } = frame;
    const { crack, mode } = world.state;
    if (frame.jumped) [scorches, hit] = [[], undefined];
    for (const event of frame.events) {
      if (event.type === 'blockHit' || event.type === 'blockPlaced') hit = { x: event.x, y: event.y, seconds };
      const place = event.type === 'arrowLanded' && insideBlock(world, event);
      if (place) scorches = [...scorches.slice(1 - MAX_SCORCHES), { ...place, seconds }];
    }

    scorches = scorches.filter((mark) => seconds < mark.seconds + SCORCH_SECONDS && isOnBlock(world, mark));
    for (const mark of scorches)
      brush('scorch', mark.x, mark.y, { alpha: Math.min(1, (mark.seconds + SCORCH_SECONDS - seconds) / 5) });
    if (hit && seconds < hit.seconds + FLASH_SECONDS)
      brush.rect(hit.x, hit.y, TILE, TILE, {
        color: 0xffffff,
        alpha: 0.25 * (1 - (seconds - hit.seconds) / FLASH_SECONDS),
      });
    if (crack) {
      const { x, y } = centreOf(crack);
      brush(`crack${Math.min(Math.floor(crack.progress * CRACKS.length), CRACKS.length - 1)}`, x, y);
    }

    const target = targetOf(world, pointer);
    if (mode !== 'playing' || !pointer || !target?.inRange) return;
    const { x, y } = centreOf(target);
    brush('target', x, y, { alpha: target.block === 'air' ? 0.55 : 1 });
    brush('sight', pointer.x, pointer.y);
  })(app);
};
