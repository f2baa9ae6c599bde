export { advanceClock } from './clock.ts';
export { defineGame, type Game } from './game.ts';
export type { AimedClick, Click, Input, InputFrame, PlayerFrame } from './input.ts';
export { createSimulation, type Simulation } from './simulation.ts';
export { steering } from './steering.ts';
export { audio, bound, during, type System } from './systems.ts';
export type { AnyTypes, Command, CueSettings, GameEvent, Point, Types, TypesOf } from './types.ts';
export type { Start, World } from './world.ts';
