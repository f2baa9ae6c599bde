export type { App, Camera, Frame, View, ViewParts } from './app.ts';
export { hotReload, replaceApp } from './hot-reload.ts';
export { type MountOptions, mount } from './mount.ts';
export { onEvents, whileLive } from './reactions.ts';
