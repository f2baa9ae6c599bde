export * from './app/index.ts';
export * from './audio/index.ts';
export * from './dom/index.ts';
export * from './draw/index.ts';
export * from './input/index.ts';
export * from './menus/index.ts';
export * from './online/index.ts';
export * from './storage/index.ts';
