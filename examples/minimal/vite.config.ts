import { defineConfig } from 'vite';

// Every browser that runs Skitter has modulepreload.
export default defineConfig({ build: { modulePreload: { polyfill: false } } });
