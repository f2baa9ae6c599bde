// Reads the files named on the command line, in a process of its own, and prints each refusal and the memory taken.
import { readFileSync } from 'node:fs';
import { createSimulation, restore } from '@skitter/engine';
import { decodeReplay } from '@skitter/engine/replay';
import { garden } from './games.ts';

const startKb = process.resourceUsage().maxRSS;
const messages = process.argv.slice(2).map((file) => {
  try {
    if (file.endsWith('.replay')) decodeReplay(readFileSync(file));
    else restore(createSimulation(garden), readFileSync(file));
    return 'accepted';
  } catch (error) {
    return (error as Error).message;
  }
});
console.log(JSON.stringify({ messages, grownMb: (process.resourceUsage().maxRSS - startKb) / 1024 }));
