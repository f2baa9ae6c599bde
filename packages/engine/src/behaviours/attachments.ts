import { cos, sin } from '../math/trigonometry.ts';
import { CORE, cached, type OpenWorld, type World } from '../simulation/world.ts';
import { Position, Rotation, Scale } from '../world/built-in.ts';
import { type Columns, defineComponent, type Entity } from '../world/component.ts';

/**
 * Makes an entity follow its `parent`'s position, rotation and flip, and despawn with it. `x`, `y` and `radians` are
 * relative to the parent, as it stands unturned and unflipped. `attachments` keeps `parentX` and `parentY`: where it last
 * saw the parent. Remove the component to let go.
 *
 * @example world.spawn(Kind({ value: SWORD }), Attached({ parent: world.ref(hero), x: 14, y: -4 }));
 */
export const Attached = /* @__PURE__ */ defineComponent(
  'Attached',
  { parent: 'ref', x: 'f32', y: 'f32', radians: 'f32', parentX: 'f32', parentY: 'f32' },
  { parentX: Infinity, parentY: Infinity },
);

/** The states of an entity in one run of the system. */
const WAITING = 0;
const IN_CHAIN = 1;
const DONE = 2;

/** The columns that the system uses, and its working memory. */
interface Workspace {
  readonly attached: Columns<typeof Attached.schema>;
  readonly position: Columns<typeof Position.schema>;
  readonly rotation: Columns<typeof Rotation.schema> | undefined;
  readonly scale: Columns<typeof Scale.schema> | undefined;
  readonly states: Uint8Array;
}

function createWorkspace(world: World): Workspace {
  const { stores, entities } = (world as OpenWorld)[CORE];
  return {
    attached: world.columns(Attached),
    position: world.columns(Position),
    rotation: stores.has(Rotation) ? world.columns(Rotation) : undefined,
    scale: stores.has(Scale) ? world.columns(Scale) : undefined,
    states: new Uint8Array(entities.columnLength),
  };
}

/**
 * The system that moves everything `Attached` to its parent, parents first, and despawns what has lost its parent.
 * List it after the systems that move or despawn parents. It throws if attachments form a cycle.
 */
export function attachments(world: World): void {
  const workspace = cached(world, createWorkspace);
  const { attached, states } = workspace;
  const children = world.query(Attached);
  for (const child of children) states[child] = WAITING;
  const chain: Entity[] = [];
  for (const child of children) {
    // Climb to the first ancestor that is free or already done, then place the chain from there down.
    for (
      let link = child;
      world.has(link, Attached) && states[link] !== DONE;
      link = world.deref(attached.parent[link])
    ) {
      if (states[link] === IN_CHAIN) throw cycleError([...chain.slice(chain.indexOf(link)), link]);
      states[link] = IN_CHAIN;
      chain.push(link);
    }
    for (let link = chain.pop(); link; link = chain.pop()) {
      const parent = world.deref(attached.parent[link]);
      if (parent) follow(world, workspace, link, parent);
      else world.despawn(link);
      states[link] = DONE;
    }
  }
}

function cycleError(cycle: readonly Entity[]): Error {
  const shown = cycle.length > 9 ? [...cycle.slice(0, 8), '…', cycle[0]] : cycle;
  return new Error(`Attachments form a cycle: entity ${shown.join(' follows ')}. Remove Attached from one of them.`);
}

function follow(world: World, { attached, position, rotation, scale }: Workspace, child: Entity, parent: Entity): void {
  if (!world.has(parent, Position)) throw new Error(`Entity ${child} is attached to ${parent}, which has no Position.`);
  // Where the parent lacks a component, its columns hold the defaults: no turn, and no flip.
  const flipX = scale && scale.x[parent] < 0 ? -1 : 1;
  const flipY = scale && scale.y[parent] < 0 ? -1 : 1;
  const turn = rotation ? rotation.radians[parent] : 0;
  const cosine = turn ? cos(turn) : 1;
  const sine = turn ? sin(turn) : 0;
  const offsetX = attached.x[child] * flipX * cosine - attached.y[child] * flipY * sine;
  const offsetY = attached.x[child] * flipX * sine + attached.y[child] * flipY * cosine;

  // If the parent did not begin this tick where it was last seen, it has teleported or is new to the child. The child
  // then teleports too, so that it is not drawn, and does not collide, on the way.
  const { x: fromX, y: fromY } = world.previous;
  const hasJumped = attached.parentX[child] !== fromX[parent] || attached.parentY[child] !== fromY[parent];
  if (hasJumped || !world.has(child, Position)) world.teleport(child, fromX[parent] + offsetX, fromY[parent] + offsetY);
  attached.parentX[child] = position.x[parent];
  attached.parentY[child] = position.y[parent];
  position.x[child] = position.x[parent] + offsetX;
  position.y[child] = position.y[parent] + offsetY;

  // One flip reverses the sense of a turn, and two restore it.
  const radians = turn + attached.radians[child] * flipX * flipY;
  if (rotation && !hasJumped && world.has(child, Rotation)) rotation.radians[child] = radians;
  else if (radians || (rotation && world.has(child, Rotation))) world.add(child, Rotation({ radians }));

  if (!scale) return;
  if (!world.has(child, Scale)) {
    if (flipX > 0 && flipY > 0) return;
    world.add(child, Scale({ x: flipX, y: flipY }));
  }
  scale.x[child] = Math.abs(scale.x[child]) * flipX;
  scale.y[child] = Math.abs(scale.y[child]) * flipY;
}
