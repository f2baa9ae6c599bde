export { defineGame, type Game } from './game.ts';
export type { AimedClick, Click, Input, InputFrame } from './input.ts';
export { createSimulation, type Simulation, type Start } from './simulation.ts';
export { steering } from './steering.ts';
export { audio, bound, during, type System } from './systems.ts';
export type { AnyTypes, Command, GameEvent, Point, Types, TypesOf } from './types.ts';
export type { World } from './world.ts';
