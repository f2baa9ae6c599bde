export { Critter, critters } from './critters.ts';
