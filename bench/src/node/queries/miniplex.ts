import { World } from 'miniplex';
import { QUERIES, TYPES } from '../../reference/membership.ts';
import { queriesJob } from './database.ts';

export default queriesJob((count) => {
  const names = Array.from({ length: TYPES }, (_, type) => `type${type}`);
  const world = new World<Record<string, number>>();
  const queries = QUERIES.map(([first, second]) => world.with(names[first], names[second]).connect());
  const entities = Array.from({ length: count }, () => world.add({}));
  return {
    add: (slot, type, value) => world.addComponent(entities[slot], names[type], value),
    remove: (slot, type) => world.removeComponent(entities[slot], names[type]),
    sum(query) {
      const name = names[QUERIES[query][0]];
      const found = queries[query].entities;
      let sum = 0;
      for (let i = 0; i < found.length; i++) sum += found[i][name];
      return sum;
    },
  };
});
