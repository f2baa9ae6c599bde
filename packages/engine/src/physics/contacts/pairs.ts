import { cached, type World } from '../../simulation/world.ts';
import { Position } from '../../world/built-in.ts';
import type { Entity, Term } from '../../world/component.ts';
import { isStillMember, watchMembers } from './membership.ts';
import type { Contact } from './narrow-phase.ts';
import { createWorkspace, type Workspace } from './workspace.ts';

/** The bodies that match a query term, or every term of a list. */
export type Bodies = Term | readonly Term[];

type Visit = (a: Entity, b: Entity, contact: Contact) => void;

/** One set of bodies, for the pairs within it, or two, for the pairs between them; then what to do with each pair. */
type Search = [among: Bodies, visit: Visit] | [first: Bodies, second: Bodies, visit: Visit];

/**
 * Visits each pair of bodies that overlap now or ran into each other during this tick, earliest first, so that nothing
 * tunnels. Each pair is judged again when its turn comes: a bullet that was despawned, or a ball that was turned back,
 * hits nothing more.
 */
export function forEachContact(world: World, ...search: Search): void {
  searchPairs(world, true, search);
}

/** Like {@link forEachContact}, but looks only at where bodies are now. Cheaper for crowds; fast bodies can tunnel. */
export function forEachOverlap(world: World, ...search: Search): void {
  searchPairs(world, false, search);
}

const createPool = (): Workspace[] => [];

function searchPairs(world: World, swept: boolean, search: Search): void {
  const visit = search.at(-1) as Visit;
  if (search.length < 2 || typeof visit !== 'function' || 'schema' in visit) {
    throw new TypeError(
      'Give one or two sets of bodies and then a function, as in (world, Bullet, Rock, (a, b) => {}).',
    );
  }
  const sets = (search.slice(0, -1) as Bodies[]).map((bodies) => ([Position] as Term[]).concat(bodies));
  // A search that starts inside another finds the first one's workspace taken, and uses a second.
  const workspaces = cached(world, createPool);
  const workspace = workspaces.pop() ?? createWorkspace(world);
  try {
    visitPairs(world, swept, sets, visit, workspace);
  } finally {
    workspaces.push(workspace);
  }
}

function visitPairs(world: World, swept: boolean, sets: Term[][], visit: Visit, workspace: Workspace): void {
  const { bins, candidates, timeline, meeting, measure } = workspace;
  const { pairs } = candidates;
  const lists = sets.map((terms) => world.query(...terms));
  if (lists.some((list) => list.length === 0)) return;
  const { groups, moved } = bins.fill(lists, swept);
  const [first, second = first] = sets.map((terms) => watchMembers(world, terms));
  const hasPaths = moved && swept;
  const deliver = (a: Entity, b: Entity): void => {
    if (measure(a, b, hasPaths) && a !== b && isStillMember(first, a) && isStillMember(second, b)) visit(a, b, meeting);
  };

  if (!moved) {
    // Without paths every contact has the same time, so none needs to wait.
    candidates.find(groups, (length) => {
      for (let at = 0; at < length; at += 2) deliver(pairs[at], pairs[at + 1]);
    });
    return;
  }
  timeline.clear();
  candidates.find(groups, (length) => {
    for (let at = 0; at < length; at += 2) if (measure(pairs[at], pairs[at + 1], hasPaths)) timeline.add(meeting);
  });
  timeline.play(deliver);
}
