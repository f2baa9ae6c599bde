import { CORE, type OpenWorld, type World } from '../simulation/world.ts';
import { hasBit } from '../world/bitset.ts';

/**
 * Describes the first NaN in any component, such as `Position.x of entity 7 is NaN`, or gives undefined. Only a direct write
 * to a column can store one. It reads every column of floats, so it is for tests and tools.
 */
export function findNaN(world: World): string | undefined {
  const { stores, end } = (world as OpenWorld)[CORE].entities;
  for (const { component, bits, fields } of stores) {
    for (const { name, column } of fields) {
      if (!(column instanceof Float32Array || column instanceof Float64Array)) continue;
      for (let entity = 1; entity < end; entity++) {
        if (Number.isNaN(column[entity]) && hasBit(bits, entity))
          return `${component.name}.${name} of entity ${entity} is NaN`;
      }
    }
  }
}
