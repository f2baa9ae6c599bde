export { Critter, critters } from './critters.ts';
export { ninedraft } from './ninedraft/game.ts';
export { swarm } from './swarm.ts';
