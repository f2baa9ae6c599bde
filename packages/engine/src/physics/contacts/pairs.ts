// A search for pairs. The broad phase (aabbs.ts, spatial-hash.ts, broad-phase.ts) finds the bodies whose bounding boxes
// touch, and the narrow phase (narrow-phase.ts) tests each such pair exactly.
import { CORE, cached, type OpenWorld, type World } from '../../simulation/world.ts';
import { Position, Radius } from '../../world/built-in.ts';
import type { Entity, Term } from '../../world/component.ts';
import { type BroadPhase, createBroadPhase, findCandidates } from './broad-phase.ts';
import { type ContactQueue, createContactQueue, enqueue, visitEarliestFirst } from './contact-queue.ts';
import { idsOf, isStillMember, watchMembers } from './membership.ts';
import { type Contact, createPair, type Pair, testOverlap, testPair, testParted } from './narrow-phase.ts';
import { expectShapes, type Shapes } from './shapes.ts';
import { fillSpatialHash } from './spatial-hash.ts';

/** The bodies that match a query term, or every term of a list. */
export type Bodies = Term | readonly Term[];

type Visit = (a: Entity, b: Entity, contact: Contact) => void;

/** One set of bodies, for the pairs within it, or two, for the pairs between them; then what to do with each pair. */
type SearchArguments = [among: Bodies, visit: Visit] | [first: Bodies, second: Bodies, visit: Visit];

/**
 * Visits each pair of bodies that overlapped at any moment of this tick, earliest first, so that nothing tunnels.
 * List it after `movement`. Each pair is tested again when its turn comes: a bullet that was despawned, or a ball that
 * was turned back, hits nothing more.
 *
 * @example
 * forEachContact(world, Bullet, Enemy, (bullet, enemy) => {
 *   world.despawn(bullet);
 *   world.despawn(enemy);
 * });
 */
export function forEachContact(world: World, ...search: SearchArguments): void {
  startSearch(world, true, search);
}

/**
 * Like {@link forEachContact}, but looks only at where bodies are now. Cheaper for crowds; fast bodies can tunnel.
 *
 * @example
 * forEachOverlap(world, Hero, Coin, (_hero, coin) => world.despawn(coin));
 */
export function forEachOverlap(world: World, ...search: SearchArguments): void {
  startSearch(world, false, search);
}

export interface Search {
  readonly shapes: Shapes;
  /** The query terms of one set or two. */
  readonly sets: readonly (readonly Term[])[];
  readonly swept: boolean;
  readonly visit: Visit;
}

type PairTest = (a: Entity, b: Entity) => boolean;

/** The memory of one search. It is used again, and is never game state. */
interface Workspace {
  readonly broadPhase: BroadPhase;
  readonly queue: ContactQueue;
  readonly pair: Pair;
  /** `testPair` and `testOverlap` for this pair and one set of shapes. V8 compiles them for those very arrays. */
  readonly testPaths: PairTest;
  readonly testPlaces: PairTest;
}

function createWorkspace(capacity: number, shapes: Shapes): Workspace {
  const pair = createPair();
  return {
    broadPhase: createBroadPhase(capacity, shapes),
    queue: createContactQueue(),
    pair,
    testPaths: (a, b) => testPair(pair, shapes, a, b),
    testPlaces: (a, b) => testOverlap(pair, shapes, a, b),
  };
}

const createWorkspaces = (): Map<Shapes, Workspace[]> => new Map();
const createSearchLog = (): { step: number; searches: Search['sets'][] } => ({ step: -1, searches: [] });

/** The sets of each search that the rules have made so far in this tick. */
export function searchesThisTick(world: World): Search['sets'][] {
  const { steps, stepping } = (world as OpenWorld)[CORE];
  if (!stepping) return [];
  const log = cached(world, createSearchLog);
  if (log.step !== steps) log.searches = [];
  log.step = steps;
  return log.searches;
}

function startSearch(world: World, swept: boolean, given: SearchArguments): void {
  const visit = given.at(-1) as Visit;
  if (given.length < 2 || typeof visit !== 'function' || 'schema' in visit) {
    throw new TypeError(
      'Give one or two sets of bodies and then a function, as in (world, Bullet, Rock, (a, b) => {}).',
    );
  }
  const sets = (given.slice(0, -1) as Bodies[]).map((bodies) => ([Position] as Term[]).concat(bodies));
  searchesThisTick(world).push(sets);
  searchPairs(world, { shapes: expectShapes(world), sets, swept, visit });
}

export function searchPairs(world: World, search: Search): void {
  // A search that starts inside another finds the first one's workspace taken, and uses a second.
  const byShapes = cached(world, createWorkspaces);
  const workspaces = byShapes.get(search.shapes) ?? [];
  byShapes.set(search.shapes, workspaces);
  const workspace = workspaces.pop() ?? createWorkspace(world.capacity, search.shapes);
  try {
    visitPairs(world, search, workspace);
  } finally {
    workspaces.push(workspace);
  }
}

function visitPairs(
  world: World,
  { shapes, sets, swept, visit }: Search,
  { broadPhase, queue, pair, testPaths, testPlaces }: Workspace,
): void {
  if (sets.map((terms) => world.count(...terms)).includes(0)) return;
  const { hash } = broadPhase;
  const bodies = sets.map((terms) => {
    const ids = idsOf(world, terms);
    return {
      ids,
      allHaveRadius: sets.length > 1 && shapes.radius.length > 0 && world.count(...terms, Radius) === ids.length,
    };
  });
  const groups = fillSpatialHash(hash, shapes, bodies, swept);
  const { hasMoved } = hash.unsorted;
  const test = swept && hasMoved ? testPaths : testPlaces;
  const [first, second = first] = sets.map((terms) => watchMembers(world, terms));
  const testAndVisit = (a: Entity, b: Entity, hadParted = false): void => {
    // If earlier visits have brought a pair that had parted together again, that waits for the next search.
    if (a === b || !(hadParted ? testParted(pair, shapes, a, b) : test(a, b))) return;
    if (isStillMember(first, a) && isStillMember(second, b)) visit(a, b, pair);
  };

  queue.count = 0;
  findCandidates(broadPhase, groups, (pairs, length) => {
    for (let at = 0; at < length; at += 2) {
      // Without paths every contact has the same time, so none needs to wait.
      if (!hasMoved) testAndVisit(pairs[at], pairs[at + 1]);
      else if (test(pairs[at], pairs[at + 1])) enqueue(queue, pair);
    }
  });
  if (hasMoved) visitEarliestFirst(queue, testAndVisit);
}
