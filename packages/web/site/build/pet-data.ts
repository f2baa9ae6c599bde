import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { generatedFiles } from './generated-files.ts';

const file = createRequire(import.meta.url).resolve('@skitter/game/pet.json');

/** Publishes the rules' own data file beside the pet's page, where an owner can also edit it after the build. */
export const petData = (): Plugin => generatedFiles('pet', () => new Map([['pet.json', readFileSync(file)]]));
