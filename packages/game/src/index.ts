export { Critter, critters } from './critters.ts';
export { swarm } from './swarm.ts';
