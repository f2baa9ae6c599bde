import { snapshot } from '@skitter/engine';

/** Throws unless a rule holds. */
export function must(holds, rule) {
  if (!holds) throw new Error(`Broken rule: ${rule}`);
}

export const isWithin = (value, least, most) => value >= least && value <= most;
export const countOf = (events, type) => events.filter((event) => event.type === type).length;

/** Finds the path of a NaN, an infinity or an undefined in plain data. */
function findUnsound(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value !== 'object') return value === undefined ? ' is undefined' : undefined;
  for (const key in value) {
    const found = findUnsound(value[key]);
    if (found) return `.${key}${found}`;
  }
}

export function expectSound(value, name) {
  const found = findUnsound(value);
  must(!found, `${name}${found}`);
}

/** What holds for every game, and is too slow for every tick. Gives the sizes that it measured. */
export function checkWhole(simulation, most) {
  const { game, world } = simulation;
  expectSound(world.state, 'state');
  for (const component of game.components) {
    for (const entity of world.query(component))
      expectSound(world.get(entity, component), `${component.name}[${entity}]`);
  }
  const sizes = {
    entities: world.query().length,
    stateCharacters: JSON.stringify(world.state).length,
    snapshotBytes: snapshot(simulation).length,
  };
  for (const [name, size] of Object.entries(sizes)) must(size <= most[name], `${size} ${name} are over ${most[name]}`);
  return sizes;
}
