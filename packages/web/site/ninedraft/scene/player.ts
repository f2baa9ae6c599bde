import { Scale, Tint, Touching, Velocity } from '@skitter/engine';
import { ITEM_IDS, ITEMS, type ItemId, type Ninedraft, Player, playerOf, selectedStack } from '@skitter/game/ninedraft';
import { type Drawing, drawnPosition, type Plane, paint } from '@skitter/web';
import { MINER } from '../art/creatures.ts';
import { ITEM_PICTURES } from '../art/items.ts';
import { resized, sketch } from '../art/sketch.ts';

const limb = (drawing: string): Drawing => ({ ...sketch(drawing, 10, 13), anchor: { x: 0.4, y: 3 / 13 } });
/** A tool is gripped by its handle, and anything else by its middle. */
const held = (item: ItemId): Drawing =>
  ITEMS[item].tool
    ? { ...resized(ITEM_PICTURES[item], 25), anchor: { x: 0.27, y: 0.73 } }
    : { ...resized(ITEM_PICTURES[item], item === 'bow' ? 24 : 15), anchor: { x: 0.5, y: 0.55 } };

const art = {
  body: sketch(MINER.body),
  blink: sketch(MINER.blink),
  arm: limb(MINER.arm),
  leg: limb(MINER.leg),
  ...(Object.fromEntries(ITEM_IDS.map((item) => [item, held(item)])) as Record<ItemId, Drawing>),
};

const SWING_TICKS = 12;
const SQUASH_SECONDS = 0.16;
const ARM_PIXELS = 6;

/** The player as a puppet, so that the legs keep walking while the arm swings whatever it holds. */
export const player: Plane<Ninedraft> = (app) => {
  let bounce = { seconds: 0, stretch: 0 };
  return paint<keyof typeof art, Ninedraft>(art, (brush, frame) => {
    const { world, seconds, alpha } = frame;
    const { state } = world;
    const entity = playerOf(world);
    const { x, y } = drawnPosition(frame, entity);
    const facing = world.get(entity, Scale).x;
    const hurt = { flash: world.has(entity, Tint) ? 0.7 : 0, flashColor: 0xff7766 };
    if (frame.jumped) bounce = { seconds: 0, stretch: 0 };
    for (const { type } of frame.events) {
      if (type === 'jumped' || type === 'landed') bounce = { seconds, stretch: type === 'jumped' ? 0.18 : -0.22 };
    }
    if (state.mode === 'dead') {
      brush('blink', x, y + 6, { radians: -facing * 1.5, scaleX: facing });
      return;
    }

    const isGrounded = world.get(entity, Touching).bottom;
    const isWalking = state.mode === 'playing' && Math.abs(world.get(entity, Velocity).x) > 20;
    const stride = isGrounded ? (isWalking ? Math.sin(seconds * 17) * 0.8 : 0) : 0.7;
    const stretch = bounce.stretch * Math.max(0, 1 - (seconds - bounce.seconds) / SQUASH_SECONDS);
    const bob = (isWalking && isGrounded ? -Math.abs(stride) * 1.5 : Math.sin(seconds * 3) * 0.4) - stretch * 14;
    const part = (name: keyof typeof art, across: number, down: number, radians: number): void =>
      brush(name, x + across * facing, y + down, { radians: radians * facing, scaleX: facing, ...hurt });

    part('leg', 2.5, 7, -stride);
    part('leg', -2.5, 7, stride);
    brush(seconds % 3.7 < 0.12 ? 'blink' : 'body', x, y - 4.5 + bob, {
      scaleX: facing * (1 - stretch),
      scaleY: 1 + stretch,
      ...hurt,
    });

    // Angles run from hanging down, and forward is negative.
    const item = selectedStack(world)?.item;
    const ticksLeft = world.get(entity, Player).swingUntil - world.clock + 1 - alpha;
    const swing = state.mode === 'playing' && ticksLeft > 0 ? Math.min(1, ticksLeft / SWING_TICKS) : 0;
    const rest = item ? -1.1 - stride * 0.2 : isGrounded ? -stride : -2.2;
    const { pointer } = world.input;
    const aim = item === 'bow' && pointer && Math.atan2(pointer.y - y, Math.abs(pointer.x - x)) - Math.PI / 2;
    const arm = aim || (swing ? -1.5 + 1.3 * Math.sin((1.25 - swing) * 2 * Math.PI - Math.PI / 2) : rest);
    const reach = ARM_PIXELS - (aim ? swing * 3 : 0);
    const lean = item === 'bow' ? 0.75 * Math.PI : 1.1;
    if (item) part(item, 2 - Math.sin(arm) * reach, 3 + bob + Math.cos(arm) * reach, arm + lean);
    part('arm', 2, 3 + bob, arm);
  })(app);
};
