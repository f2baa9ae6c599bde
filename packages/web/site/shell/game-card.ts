/** What the front page shows of a game. Each game's folder has one, as the default export of `card.ts`. */
export interface GameCard {
  readonly title: string;
  readonly blurb: string;
  /** The URL of a 16:9 picture. */
  readonly picture: string;
  /** The player's best in a few words, if they have played. */
  best(): string | undefined;
}
