import { existsSync, readdirSync } from 'node:fs';
import { relayPlugin } from '@skitter/relay';
import { defaultClientConditions, defineConfig } from 'vite';
import { bundle } from './build/bundle.ts';
import { docs } from './build/docs.ts';
import { folderAddresses } from './build/folder-addresses.ts';
import { offline } from './build/offline.ts';
import { petData } from './build/pet-data.ts';
import { sharedHead } from './build/shared-head.ts';

const folders = readdirSync(import.meta.dirname).filter((name) => name !== 'dist');
const pages = ['.', ...folders].map((folder) => `${import.meta.dirname}/${folder}/index.html`).filter(existsSync);

export default defineConfig({
  // Relative addresses let the site work from any subfolder.
  base: './',
  appType: 'mpa',
  // The packages' own sources, so that a change in any of them reloads the page.
  resolve: { conditions: ['@skitter/source', ...defaultClientConditions] },
  server: { port: Number(process.env.PORT ?? 5173) },
  plugins: [folderAddresses(), sharedHead(), petData(), docs(), bundle(), offline(), relayPlugin()],
  build: {
    // The playground's script holds an editor and the whole library.
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
    // Error messages and the inspector call systems by their functions' names.
    rolldownOptions: { input: pages, output: { keepNames: true }, checks: { bundlerTimings: false } },
  },
});
