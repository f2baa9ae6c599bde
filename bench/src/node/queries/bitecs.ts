import { addComponent, addEntity, commitRemovals, createWorld, registerQuery, removeComponent } from 'bitecs';
import { QUERIES, TYPES } from '../../reference/membership.ts';
import { queriesJob } from './database.ts';

export default queriesJob((count) => {
  const components = Array.from({ length: TYPES }, () => ({ value: new Int32Array(count + 1) }));
  const world = createWorld();
  const queries = QUERIES.map(([first, second]) => registerQuery(world, [components[first], components[second]]));
  const entities = Array.from({ length: count }, () => addEntity(world));
  return {
    add(slot, type, value) {
      addComponent(world, entities[slot], components[type]);
      components[type].value[entities[slot]] = value;
    },
    remove: (slot, type) => removeComponent(world, entities[slot], components[type]),
    sum(query) {
      if (query === 0) commitRemovals(world);
      const { value } = components[QUERIES[query][0]];
      const { dense } = queries[query];
      let sum = 0;
      for (let i = 0; i < dense.length; i++) sum += value[dense[i]];
      return sum;
    },
  };
});
