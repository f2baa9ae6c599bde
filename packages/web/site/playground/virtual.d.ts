/** What build/playground.ts makes. */
declare module 'virtual:playground' {
  /** The text of skitter.js. */
  export const library: string;
  /** The text of frame/start.ts, built. It sets the global `Frame`. */
  export const frameScript: string;
  export const api: import('../build/api-names.ts').Api;
}
