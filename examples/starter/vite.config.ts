import { relayPlugin } from '@skitter/relay';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the game run from any folder, as it must on itch.io and GitHub Pages.
  base: './',
  // Lets two tabs play online through the development server. It adds nothing to the built game.
  plugins: [relayPlugin()],
  build: {
    // Writes the licences of the libraries in the game, to publish with it.
    license: { fileName: 'licenses.md' },
    // Error messages and the inspector call systems by their functions' names.
    rolldownOptions: { output: { keepNames: true } },
  },
});
