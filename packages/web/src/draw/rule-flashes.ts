// What `sprites` downloads for a game that has `Flash`. A bundler warns about a module that is imported both up front and on demand.
export { flashesOf } from './flashing.ts';
