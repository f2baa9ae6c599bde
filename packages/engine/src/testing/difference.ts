import { pathText } from '../history/plain-data.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { CORE, type OpenWorld } from '../simulation/world.ts';
import { hasBit } from '../world/bitset.ts';
import type { Grid } from '../world/grid.ts';

/** How far past the highest living id to look for stray values. */
const SPARE_IDS = 1024;

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

function show(value: unknown): string {
  if (isTree(value) || typeof value === 'string') return JSON.stringify(value).slice(0, 120);
  return Object.is(value, -0) ? '-0' : String(value);
}

/** Names the first path at which two values differ, with both values. */
export function findDifference(actual: unknown, expected: unknown, path: (string | number)[]): string | undefined {
  if (Object.is(actual, expected)) return undefined;
  if (!isTree(actual) || !isTree(expected)) return `${pathText(path)} is ${show(actual)}, and was ${show(expected)}`;
  if (ArrayBuffer.isView(actual)) {
    const at = (actual as unknown as Uint32Array).findIndex((value, index) => value !== expected[index]);
    return at < 0 ? undefined : findDifference(actual[at], expected[at], [...path, at]);
  }
  const [actualKeys, expectedKeys] = [Object.keys(actual), Object.keys(expected)];
  for (const key of new Set([...actualKeys, ...expectedKeys])) {
    const found = findDifference(actual[key], expected[key], [...path, Array.isArray(actual) ? Number(key) : key]);
    if (found) return found;
  }
  if (`${actualKeys}` === `${expectedKeys}`) return undefined;
  return `${pathText(path)} has the keys ${show(actualKeys)}, and had ${show(expectedKeys)}`;
}

/** A simulation's whole state as a tree, with what authors write most directly coming first. */
function partsOf({ game, world }: Simulation): Tree {
  const { alive, modeTick, serial, seats } = (world as OpenWorld)[CORE];
  const entities: Tree[] = [];
  const hidden: Tree[] = [];
  for (const entity of world.query()) {
    const components = game.components.filter((component) => world.has(entity, component));
    entities[entity] = Object.fromEntries(components.map((one) => [one.name, world.get(entity, one)]));
    hidden[entity] = { serial: alive.columns.serial[entity], x: world.previous.x[entity], y: world.previous.y[entity] };
  }
  const grids = Object.fromEntries(Object.entries<Grid>(world.grids).map(([name, { cells }]) => [name, { cells }]));
  const { state, options, music, random } = world;
  return {
    state,
    entities,
    grids,
    options,
    music,
    random: random.getState(),
    modeTick,
    seats,
    spawned: serial,
    previous: hidden,
  };
}

/** Names the first part of a simulation's state that is not as in another's. */
export function describeDifference(actual: Simulation, expected: Simulation): string | undefined {
  const expectedParts = partsOf(expected);
  for (const [name, part] of Object.entries(partsOf(actual))) {
    const found = findDifference(part, expectedParts[name], [name]);
    if (found) return found;
  }
}

/** Names a value that was written for an entity that lacks the component. No snapshot holds those. */
export function findStrayValue({ world }: Simulation): string | undefined {
  const core = (world as OpenWorld)[CORE];
  const end = Math.min(core.end() + SPARE_IDS, core.entities.columnLength);
  for (const { component, bits, columns } of core.stores.values()) {
    for (const [field, column] of Object.entries(columns)) {
      const [fallback] = column.slice(0, 1).fill(component.defaults[field] ?? 0);
      for (let entity = 0; entity < end; entity++) {
        if (hasBit(bits, entity) || column[entity] === fallback || Object.is(column[entity], fallback)) continue;
        return `${component.name}.${field}[${entity}] is ${column[entity]}, but entity ${entity} has no ${component.name}`;
      }
    }
  }
}
