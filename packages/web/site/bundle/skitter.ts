// Everything in skitter.js and skitter.mjs. Two exports of one name would not compile.
export * from '@skitter/engine';
export * from '@skitter/engine/atlas';
export * from '@skitter/engine/online';
export * from '@skitter/engine/replay';
export * from '@skitter/engine/testing';
export * from '@skitter/engine/tiled';
export * from '@skitter/web';
export * from '@skitter/web/history';
export * from '@skitter/web/synth';
export * from '@skitter/web/tiled';
