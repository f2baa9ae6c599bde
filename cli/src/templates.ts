import { createInterface } from 'node:readline';
import { UsageError } from './usage-error.ts';

/** What a new project can start from: each template's folder in examples/, and how the question describes it. */
export const TEMPLATES = {
  blank: { example: 'blank', description: 'A dot that moves, and nothing to delete' },
  breakout: { example: 'starter', description: 'The game of the tutorial' },
  platformer: { example: 'platformer', description: 'Two Tiled levels, an animated hero and a camera' },
  duel: { example: 'tanks', description: 'Two tanks, on one keyboard or online' },
};
export type Template = keyof typeof TEMPLATES;

/** What each template has of its own. The rest of a project is the same for all, and is kept in examples/starter. */
export const TEMPLATE_FILES = ['index.html', 'public', 'src', 'test'];

const NAMES = Object.keys(TEMPLATES) as Template[];
const DEFAULT_TEMPLATE: Template = 'breakout';

export function templateNamed(name: string): Template {
  if (Object.hasOwn(TEMPLATES, name)) return name as Template;
  throw new UsageError(`There is no template "${name}". Choose from ${NAMES.join(', ')}.`);
}

/** Asks until the answer is a template's number or name. With no terminal to ask on, it gives the default. */
export async function askForTemplate(): Promise<Template> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return DEFAULT_TEMPLATE;
  const choices = NAMES.map((name, index) => `  ${index + 1}  ${name.padEnd(12)}${TEMPLATES[name].description}`);
  console.log(`Which game would you like to start from?\n\n${choices.join('\n')}\n`);
  const prompt = `Type a number or a name, or press Enter for ${DEFAULT_TEMPLATE}: `;
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt });
  try {
    terminal.prompt();
    for await (const line of terminal) {
      const answer = line.trim().toLowerCase() || DEFAULT_TEMPLATE;
      const chosen = NAMES.find((name, index) => answer === name || answer === `${index + 1}`);
      if (chosen) return chosen;
      terminal.prompt();
    }
  } finally {
    terminal.close();
  }
  // Ctrl+C and Ctrl+D end the lines, and leave the cursor after the prompt.
  console.log();
  throw new Error('No template was chosen. Nothing was written.');
}
