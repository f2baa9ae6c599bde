export interface Progress {
  begin(row: string): void;
  say(text: string): void;
  end(): void;
}

/** Shows progress on stderr: one line that changes in a terminal, and otherwise a line for each row. */
export function createProgress(): Progress {
  const { stderr } = process;
  const show = (text: string): void =>
    void (stderr.isTTY && stderr.write(`\r\x1b[K${text.slice(0, stderr.columns - 1)}`));
  let prefix = '';
  return {
    begin(row) {
      prefix = row;
      if (stderr.isTTY) show(row);
      else stderr.write(`${row}\n`);
    },
    say: (text) => show(`${prefix}: ${text}`),
    end: () => show(''),
  };
}
