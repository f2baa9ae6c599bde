export { Critter, critters } from './critters.ts';
export { Bullet, DIFFICULTIES, type Difficulty, dodger, Heal } from './dodger.ts';
export { Hole, layOutHoles, Mole, molePrize, moles } from './moles.ts';
export { ninedraft } from './ninedraft/game.ts';
export { swarm } from './swarm.ts';
