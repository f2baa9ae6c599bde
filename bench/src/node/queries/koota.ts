import { createQuery, createWorld, getStore, trait } from 'koota';
import { QUERIES, TYPES } from '../../reference/membership.ts';
import { queriesJob } from './database.ts';

export default queriesJob((count) => {
  const traits = Array.from({ length: TYPES }, () => trait({ value: 0 }));
  const world = createWorld();
  const queries = QUERIES.map(([first, second]) => createQuery(traits[first], traits[second]));
  const entities = Array.from({ length: count }, () => world.spawn());
  return {
    add: (slot, type, value) => entities[slot].add(traits[type]({ value })),
    remove: (slot, type) => entities[slot].remove(traits[type]),
    sum(query) {
      const found = world.query(queries[query]);
      const { value } = getStore(world, traits[QUERIES[query][0]]);
      let sum = 0;
      for (let i = 0; i < found.length; i++) sum += value[found[i].id()];
      return sum;
    },
  };
});
