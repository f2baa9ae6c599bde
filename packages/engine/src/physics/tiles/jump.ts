import { expectName, expectWhole } from '../../names.ts';
import type { AnyTypes, Types } from '../../simulation/types.ts';
import type { World } from '../../simulation/world.ts';
import { Velocity } from '../../world/built-in.ts';
import { defineComponent, type Entity } from '../../world/component.ts';
import { Touching } from './components.ts';

/**
 * The settings of `controlJump`. A jump starts at `speed` pixels per second (600 if omitted). It still counts
 * `coyoteSeconds` after leaving a ledge (0.1), and if pressed `bufferSeconds` before landing (0.1). Letting go on the way
 * up multiplies the speed by `releaseFactor` (0.5). The other fields are `controlJump`'s memory.
 */
export const Jump = /* @__PURE__ */ defineComponent(
  'Jump',
  {
    speed: 'f32',
    coyoteSeconds: 'f32',
    bufferSeconds: 'f32',
    releaseFactor: 'f32',
    groundedUntilTick: 'u32',
    wantedUntilTick: 'u32',
    isRising: 'u8',
  },
  { speed: 600, coyoteSeconds: 0.1, bufferSeconds: 0.1, releaseFactor: 0.5 },
);

/**
 * A forgiving jump for a body with `Jump`, with coyote time, input buffering and variable height. Call it on every tick,
 * before `gravity`. It gives true on the tick that the body takes off. `player` is 0 if omitted.
 *
 * @example
 * if (controlJump(world, hero, 'jump')) world.emit('jumped');
 */
export function controlJump<T extends Types = AnyTypes>(
  world: World<T>,
  body: Entity,
  action: NoInfer<T['action']>,
  { player = 0 }: { readonly player?: number } = {},
): boolean {
  expectName(action, world.game.actions, 'action');
  expectWhole(player, 0, world.inputs.length - 1, 'player');
  const input = world.inputs[player];
  const { speed, coyoteSeconds, bufferSeconds, releaseFactor } = world.get(body, Jump);
  const { groundedUntilTick, wantedUntilTick, isRising } = world.columns(Jump);
  const { y: vy } = world.columns(Velocity);
  const isPressed = input.pressed.includes(action);
  const isStanding = world.get(body, Touching).bottom > 0 && vy[body] >= 0;
  if (isStanding) groundedUntilTick[body] = world.after(coyoteSeconds);
  if (isPressed) wantedUntilTick[body] = world.after(bufferSeconds);

  // Coyote time is for a body that walked off a ledge, not for one that a spring has thrown.
  const canJump = isStanding || (vy[body] >= 0 && !world.due(groundedUntilTick[body]));
  if (canJump && (isPressed || !world.due(wantedUntilTick[body]))) {
    vy[body] = -speed;
    groundedUntilTick[body] = wantedUntilTick[body] = 0;
    isRising[body] = 1;
    return true;
  }
  const isLetGo = !input.held.includes(action);
  if (isRising[body] && isLetGo && vy[body] < 0) vy[body] *= releaseFactor;
  if (isLetGo || vy[body] >= 0) isRising[body] = 0;
  return false;
}
