/** Everything that a game declares, as types. `World`, `System`, `Game` and views all take it as their one parameter. */
export interface Types {
  state: object;
  options: object;
  grids: object;
  events: object;
  commands: object;
  mode: string;
  action: string;
  axis: string;
  sound: string;
}

/** The types of code that serves every game. */
// biome-ignore lint/suspicious/noExplicitAny: a world both takes and gives its game's names, so only `any` fits all games
export type AnyTypes = any;

/** The types of a game, or of its declaration: `World<TypesOf<typeof declaration>>`. */
export type TypesOf<G extends { readonly types?: Types }> = NonNullable<G['types']>;

/** Turns `{ caught: { x: number } }` into `{ type: 'caught'; x: number }`. */
type Tagged<Payloads> = {
  [Name in keyof Payloads]: { readonly type: Name } & Readonly<Payloads[Name]>;
}[keyof Payloads];

/** How one playing of a sound differs from the sound as it was made. */
export interface CueSettings {
  /** Multiplies the frequency: 2 is an octave up. */
  readonly pitch?: number;
  /** Multiplies the loudness. */
  readonly volume?: number;
  /** From -1 for the left speaker to 1 for the right. */
  readonly pan?: number;
  /** Where in the world the sound comes from. */
  readonly x?: number;
  readonly y?: number;
}

/** A fact that a system emitted, or a cue to play a sound. */
export type GameEvent<T extends Types = AnyTypes> = Tagged<T['events'] & { cue: { sound: T['sound'] } & CueSettings }>;

/** A request from outside the rules, such as a button in a menu. */
export type Command<T extends Types = AnyTypes> = Tagged<T['commands']>;

export interface Point {
  readonly x: number;
  readonly y: number;
}
