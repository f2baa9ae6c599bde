import type { World } from '../simulation/world.ts';
import { defineComponent } from '../world/component.ts';

/**
 * The deadline at which `lifetimes` despawns the entity.
 *
 * @example world.spawn(Bullet(), Position(muzzle), Lifetime({ untilTick: world.after(2) }));
 */
export const Lifetime = /* @__PURE__ */ defineComponent('Lifetime', { untilTick: 'u32' });

/** The system that despawns each entity whose `Lifetime` is due. */
export function lifetimes(world: World): void {
  const { untilTick } = world.columns(Lifetime);
  const { clock } = world;
  for (const entity of world.query(Lifetime)) if (clock >= untilTick[entity]) world.despawn(entity);
}
