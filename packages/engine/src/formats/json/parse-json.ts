import { printParseErrorCode, visit } from 'jsonc-parser';

/** What each of jsonc-parser's error codes means to the person who typed the file. */
const CAUSES: Record<string, string> = {
  InvalidNumberFormat: 'this is not a valid number',
  PropertyNameExpected: 'expected a name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end of the data',
  InvalidCommentToken: 'JSON cannot hold comments',
  UnexpectedEndOfComment: 'JSON cannot hold comments',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfNumber: 'this number is unfinished',
  InvalidUnicode: '\\u must be followed by four hexadecimal digits',
  InvalidEscapeCharacter: 'a backslash in text must be written twice',
  InvalidCharacter: 'text cannot hold a tab or a line break. Write \\t or \\n',
};

/**
 * `JSON.parse` for files that people edit. It skips a byte-order mark, and a syntax error gives the line, the column
 * and the cause, in the same words in every JavaScript engine.
 *
 * @example
 * parseJson('{ "speed": 3, }'); // Throws "not valid JSON: line 1, column 13: remove the comma after the last item"
 */
export function parseJson(text: string): unknown {
  const json = text.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new SyntaxError(`not valid JSON: ${describeFirstError(json) ?? (cause as Error).message}`, { cause });
  }
}

function describeFirstError(json: string): string | undefined {
  let description: string | undefined;
  let lastComma = { offset: -1, place: '' };
  const placeOf = (line: number, column: number): string => `line ${line + 1}, column ${column + 1}`;
  try {
    visit(
      json,
      {
        onSeparator(separator, offset, _length, line, column) {
          if (separator === ',') lastComma = { offset, place: placeOf(line, column) };
        },
        onError(code, offset, length, line, column) {
          const isTrailingComma = lastComma.offset >= 0 && /^,\s*[\]}]$/.test(json.slice(lastComma.offset, offset + 1));
          description = isTrailingComma
            ? `${lastComma.place}: remove the comma after the last item`
            : `${placeOf(line, column)}: ${causeOf(printParseErrorCode(code), json.slice(offset, offset + length))}`;
          throw new Error(description);
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Throwing is the only way to stop the parser. It also throws by itself if deep nesting overflows the stack.
  }
  return description;
}

function causeOf(code: string, token: string): string {
  if (token === '') return `the file ends too soon: ${CAUSES[code]}`;
  if (code !== 'InvalidSymbol') return CAUSES[code];
  if (/^[“”„‘’«»']/.test(token)) return `use straight double quotes ("), not ${token[0]}`;
  if (/^\s/.test(token)) return 'this is a special space, such as a no-break space. Type an ordinary one';
  if (/^-?(NaN|Infinity)$/.test(token)) return `JSON has no ${token}. Write a number`;
  return `unexpected ${token.slice(0, 40)}. Names and text need double quotes`;
}
