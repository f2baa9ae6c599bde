// A tween is an entity that changes one field of its target. The target's `Tweening` names its first tween, and each
// tween names the next, in the order that they were made.
import { clamp, lerp } from '../math/range.ts';
import { expectName, expectWhole } from '../names.ts';
import { CORE, type OpenWorld, type World } from '../simulation/world.ts';
import { type Columns, defineComponent, type Entity } from '../world/component.ts';
import { limitsOf } from '../world/fields.ts';
import { storeOfPart, storeWith } from '../world/operations.ts';
import { type Part, valueAt } from '../world/part.ts';
import type { Field } from '../world/store.ts';
import { Tint } from '../world/tint.ts';
import { type Easing, easeByIndex, easingIndex } from './easings.ts';

/** One field on its way to a value. Make these with `tween`, and list this in the game's components with `Tweening`. */
export const Tween = /* @__PURE__ */ defineComponent('Tween', {
  target: 'ref',
  next: 'ref',
  /** Indexes in the game's components, and in that component's fields. */
  component: 'u16',
  field: 'u16',
  /** The bits of a `Tint` that this tween leaves alone. */
  keptBits: 'i32',
  from: 'f64',
  to: 'f64',
  easing: 'u8',
  startTick: 'u32',
  /** The length of one way. */
  ticks: 'u32',
  endTick: 'f64',
  isYoyo: 'u8',
  hasBegun: 'u8',
});

/** An entity has this while any of its tweens is waiting or running. */
export const Tweening = /* @__PURE__ */ defineComponent('Tweening', { first: 'ref' });

export interface TweenSettings {
  /** How long it takes to get there. */
  readonly seconds: number;
  /** Default `linear`. */
  readonly easing?: Easing;
  /** How long to wait first. The tween starts from whatever the value is by then. */
  readonly delaySeconds?: number;
  /** Goes back again afterwards, which takes as long. */
  readonly yoyo?: boolean;
  /** How many more times it plays; `Infinity` for ever. */
  readonly repeat?: number;
}

type TweenColumns = Columns<typeof Tween.schema>;

/**
 * Changes the fields given from their present values, as the system `tweens` runs. It takes over from any tween of the same
 * field, and uses one entity for each field. It gives the deadline at which it ends.
 *
 * @example
 * const untilTick = tween(world, coin, Tint({ alpha: 0 }), { seconds: 0.4, easing: 'outQuad' });
 * world.add(coin, Lifetime({ untilTick }));
 */
export function tween(world: World, entity: Entity, to: Part, settings: TweenSettings): number {
  const { seconds, easing = 'linear', delaySeconds = 0, yoyo = false, repeat = 0 } = settings ?? {};
  for (const name in settings)
    expectName(name, ['seconds', 'easing', 'delaySeconds', 'yoyo', 'repeat'], 'tween setting');
  expectSeconds(seconds, 'seconds');
  expectSeconds(delaySeconds, 'delaySeconds');
  if (repeat !== Infinity) expectWhole(repeat, 0, 0xffffffff, "A tween's repeat");
  if (to?.componentId === undefined) throw new TypeError('A tween takes a part, as in Position({ x: 100 }).');
  const core = (world as OpenWorld)[CORE];
  const { component: tweened } = storeOfPart(core, to);
  const { index: component, fields } = storeWith(core, entity, tweened);
  const values = fields.map((_, field) => valueAt(to, field) ?? Number.NaN);
  const given = [...fields.keys()].filter((field) => !Number.isNaN(values[field]));
  if (given.length === 0) throw new Error(`Give the tween the values that ${tweened.name} should reach.`);
  for (const field of given) {
    const { name, type, column } = fields[field];
    if (type === 'ref' || !Number.isFinite(values[field] - column[entity])) {
      throw new TypeError(`${tweened.name}.${name} cannot be tweened: it is a reference, or not finite.`);
    }
  }

  const startTick = world.after(delaySeconds);
  const ticks = Math.max(Math.round(seconds * world.game.tickRate), 1);
  const endTick = startTick + ticks * (yoyo ? 2 : 1) * (repeat + 1);
  const curve = easingIndex(easing);
  const columns = world.columns(Tween);
  const running = tweensOf(world, columns, entity);
  for (const field of given) {
    const made = world.spawn(
      Tween({
        target: world.ref(entity),
        component,
        field,
        keptBits: to.keptBits ?? 0,
        to: values[field],
        easing: curve,
        startTick,
        ticks,
        endTick,
        isYoyo: Number(yoyo),
      }),
    );
    running.push(made);
    if (world.due(startTick)) begin(world, columns, made, fields[field].column[entity], running);
  }
  link(world, columns, entity, running);
  return Math.min(endTick, world.after(Infinity));
}

function expectSeconds(value: number, name: string): void {
  if (Number.isFinite(value) && value >= 0) return;
  throw new RangeError(`A tween's ${name} must be 0 or more, not ${value}.`);
}

/** Ends all of an entity's tweens, and leaves its values where they are. */
export function stopTweens(world: World, entity: Entity): void {
  for (const one of tweensOf(world, world.columns(Tween), entity)) world.despawn(one);
  world.remove(entity, Tweening);
}

/** The system that runs tweens. One ends early if its entity is despawned or loses the component. */
export function tweens(world: World): void {
  const columns = world.columns(Tween);
  for (const entity of world.query(Tweening)) {
    const running = tweensOf(world, columns, entity);
    for (const one of running) if (world.has(one)) advance(world, columns, one, entity, running);
    link(world, columns, entity, running);
  }
  for (const one of world.query(Tween)) if (!world.has(world.deref(columns.target[one]), Tweening)) world.despawn(one);
}

function tweensOf(world: World, { next }: TweenColumns, entity: Entity): Entity[] {
  const found: Entity[] = [];
  const first = world.columns(Tweening).first[entity];
  for (let one = world.deref(first); one; one = world.deref(next[one])) found.push(one);
  return found;
}

/** Makes an entity's list of tweens from those of `running` that are still alive. */
function link(world: World, { next }: TweenColumns, entity: Entity, running: readonly Entity[]): void {
  let first = 0;
  for (let at = running.length - 1; at >= 0; at--) {
    if (!world.has(running[at])) continue;
    next[running[at]] = first;
    first = world.ref(running[at]);
  }
  if (!first) world.remove(entity, Tweening);
  else if (world.has(entity, Tweening)) world.columns(Tweening).first[entity] = first;
  else world.add(entity, Tweening({ first: first as never }));
}

/** Notes where a tween starts from, and ends the others that are changing the same thing. */
function begin(world: World, columns: TweenColumns, one: Entity, from: number, running: readonly Entity[]): void {
  const { component, field, keptBits, hasBegun } = columns;
  for (const other of running) {
    const isSameField = component[other] === component[one] && field[other] === field[one];
    if (hasBegun[other] && isSameField && (~keptBits[other] & ~keptBits[one]) !== 0) world.despawn(other);
  }
  columns.from[one] = from;
  hasBegun[one] = 1;
}

function advance(world: World, columns: TweenColumns, one: Entity, entity: Entity, running: readonly Entity[]): void {
  const { startTick, endTick, ticks, isYoyo, from, to } = columns;
  const store = (world as OpenWorld)[CORE].entities.stores[columns.component[one]];
  const field = store?.fields[columns.field[one]];
  if (!field || !world.has(entity, store.component)) return void world.despawn(one);
  if (!world.due(startTick[one])) return;
  if (!columns.hasBegun[one]) begin(world, columns, one, field.column[entity], running);

  // Each play takes the ticks after its start up to and including its end, so that every play reaches its last value.
  const elapsed = Math.min(world.clock, endTick[one]) - startTick[one];
  const ways = (elapsed && ((elapsed - 1) % (ticks[one] * (isYoyo[one] ? 2 : 1))) + 1) / ticks[one];
  const amount = easeByIndex(columns.easing[one], ways > 1 ? 2 - ways : ways);
  if (store.component === Tint) {
    const kept = columns.keptBits[one];
    field.column[entity] = (field.column[entity] & kept) | (mixColors(from[one], to[one], amount) & ~kept);
  } else field.column[entity] = amount === 1 ? to[one] : fitted(lerp(from[one], to[one], amount), field);
  if (world.due(endTick[one])) world.despawn(one);
}

/** Rounds a value for a field of whole numbers, and keeps an easing's overshoot from wrapping round. */
function fitted(value: number, { type }: Field): number {
  if (type[0] === 'f') return value;
  const { min, max } = limitsOf(type);
  return clamp(Math.round(value), min, max);
}

/** Mixes each byte of two 0xRRGGBBAA colours. */
function mixColors(from: number, to: number, amount: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    mixed |= clamp(Math.round(lerp((from >>> shift) & 0xff, (to >>> shift) & 0xff, amount)), 0, 0xff) << shift;
  }
  return mixed;
}
