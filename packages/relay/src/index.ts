export { type AttachedRelay, attachRelay, type RelayOptions } from './attach.ts';
export { type RunningRelay, type ServeOptions, serveRelay } from './serve.ts';
export { relayPlugin } from './vite.ts';
