import { type Node, parse } from 'acorn';
import { simple } from 'acorn-walk';
import { LOOP_GUARD, type Problem } from './protocol.ts';

/** Puts a call of the loop guard at the top of each loop's body. Every line keeps its number. */
function guardLoops(code: string, program: Node): string {
  const insertions: { readonly at: number; readonly text: string }[] = [];
  const guard = ({ body }: { readonly body: Node }): void => {
    insertions.push({ at: body.start, text: `{${LOOP_GUARD}();` }, { at: body.end, text: '}' });
  };
  simple(program, { WhileStatement: guard, DoWhileStatement: guard, ForStatement: guard, ForOfStatement: guard });
  insertions.sort((a, b) => a.at - b.at);
  const parts = insertions.map(({ at, text }, index) => code.slice(insertions[index - 1]?.at ?? 0, at) + text);
  return parts.join('') + code.slice(insertions.at(-1)?.at ?? 0);
}

/** Gives the script that the frame runs for a game's code, or else its syntax error. Browsers give no line for those. */
export function prepare(code: string): string | Problem {
  try {
    const program = parse(code, { ecmaVersion: 'latest', allowAwaitOutsideFunction: true, allowHashBang: false });
    return guardLoops(code, program);
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    return {
      message: message.includes('sourceType')
        ? 'A game here has no imports or exports. Write: const { mount } = Skitter;'
        : message.replace(/ \(\d+:\d+\)$/, '.'),
      line: loc?.line,
    };
  }
}
