import { createSimulation, defineComponent, defineGame } from '@skitter/engine';
import { QUERIES, TYPES } from '../../reference/membership.ts';
import { queriesJob } from './database.ts';

export default queriesJob((count) => {
  const components = Array.from({ length: TYPES }, (_, type) => defineComponent(`Type${type}`, { value: 'i32' }));
  const { world } = createSimulation(
    defineGame({ id: 'bench', size: { width: 1, height: 1 }, capacity: count, components }),
  );
  const entities = Array.from({ length: count }, () => world.spawn());
  return {
    add: (slot, type, value) => world.add(entities[slot], components[type]({ value })),
    remove: (slot, type) => world.remove(entities[slot], components[type]),
    sum(query) {
      const [first, second] = QUERIES[query];
      const { value } = world.columns(components[first]);
      const found = world.query(components[first], components[second]);
      let sum = 0;
      for (let i = 0; i < found.length; i++) sum += value[found[i]];
      return sum;
    },
  };
});
