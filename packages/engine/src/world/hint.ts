declare const MESSAGE: unique symbol;

/**
 * Adds advice to the compiler's error for a wrong argument. It asks nothing of a value, but the compiler prints it as part
 * of the type that was wanted. Put it first, since a long type is cut short.
 *
 * @example declare function aim(radians: Hint<'Angles are numbers, in radians'> & number): void;
 */
export interface Hint<Message extends string> {
  readonly [MESSAGE]?: Message;
}
