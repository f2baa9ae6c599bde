export { Critter, critters } from './critters.ts';
export { crittersDuel, DUEL } from './critters-duel.ts';
export { Bullet, DIFFICULTIES, type Difficulty, dodger, Heal } from './dodger.ts';
export { Hole, layOutHoles, Mole, molePrize, moles } from './moles.ts';
export { ninedraft } from './ninedraft/game.ts';
export { type Face, MAX_PACE, pet } from './pet.ts';
export { MOODS, type Mood, type PetData, parsePetData } from './pet-data.ts';
export { stampede } from './stampede/game.ts';
export { swarm } from './swarm.ts';
