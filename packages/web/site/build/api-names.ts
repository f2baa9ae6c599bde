import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type ESTree, parseSync } from 'vite';

/** A name for the editor to offer, in the form that CodeMirror takes. */
export interface ApiName {
  readonly label: string;
  /** A function's parameters. */
  readonly detail?: string;
  /** The first sentence of its doc comment. */
  readonly info?: string;
}

/** The names that can follow a dot, by the word before it. `Skitter` has the library's exports. */
export type Api = Record<string, ApiName[]>;

/** The interface of what games usually call by each name. */
const USUAL_NAMES = { world: 'World', app: 'App', input: 'Input', random: 'Random', brush: 'Brush', camera: 'Camera' };

type Resolve = (name: string, from: string) => Promise<string>;

/** What a module exports, and the interfaces of each module that has been read. */
interface Reading {
  readonly resolve: Resolve;
  readonly exports: Map<string, ApiName[]>;
  readonly interfaces: Map<string, { readonly members: ApiName[]; readonly bases: string[] }>;
}

/** The first sentence of the doc comment that ends just before `position`. */
function summaryBefore(source: string, position: number): string | undefined {
  const before = source.slice(0, position).trimEnd();
  if (!before.endsWith('*/')) return undefined;
  const text = before.slice(before.lastIndexOf('/**') + 3, -2).replace(/\s*\n\s*\*?\s*/g, ' ');
  return /.*?(\.(?= |$)|(?= @)|$)/.exec(text.trim())?.[0].replaceAll('`', '') || undefined;
}

function parametersOf(node: object | null): string | undefined {
  if (!node || !('params' in node)) return undefined;
  const nameOf = (parameter: ESTree.ParamPattern | ESTree.BindingPattern): string => {
    if (parameter.type === 'AssignmentPattern') return `${nameOf(parameter.left)}?`;
    if (parameter.type === 'RestElement') return `...${nameOf(parameter.argument)}`;
    return parameter.type === 'Identifier' ? parameter.name + (parameter.optional ? '?' : '') : '{ … }';
  };
  return `(${(node.params as ESTree.ParamPattern[]).map(nameOf).join(', ')})`;
}

/** The values that a statement declares. An interface is noted in `reading`. */
function declaredBy(statement: ESTree.Statement, source: string, reading: Reading): ApiName[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  const info = summaryBefore(source, statement.start);
  if (node?.type === 'VariableDeclaration') {
    return node.declarations.flatMap(({ id, init }) =>
      id.type === 'Identifier' ? { label: id.name, detail: parametersOf(init), info } : [],
    );
  }
  if (node?.type === 'FunctionDeclaration' || node?.type === 'TSDeclareFunction' || node?.type === 'ClassDeclaration') {
    return [{ label: node.id?.name ?? '', detail: parametersOf(node), info }];
  }
  if (node?.type === 'TSInterfaceDeclaration' && node !== statement) {
    const members = node.body.body.flatMap((member) =>
      'key' in member && member.key.type === 'Identifier'
        ? { label: member.key.name, detail: parametersOf(member), info: summaryBefore(source, member.start) }
        : [],
    );
    const bases = node.extends.map(({ expression }) => source.slice(expression.start, expression.end));
    reading.interfaces.set(node.id.name, { members, bases });
  }
  return [];
}

/** Of a function's overloads, the first is the one with the doc comment. */
const firstOfEach = (names: ApiName[]): ApiName[] =>
  names.filter(({ label }, at) => names.findIndex((name) => name.label === label) === at);

async function exportsOf(file: string, reading: Reading): Promise<ApiName[]> {
  const known = reading.exports.get(file);
  if (known) return known;
  const names: ApiName[] = [];
  reading.exports.set(file, names);
  const source = readFileSync(file, 'utf8');
  const { body } = parseSync(file, source).program;
  for (const statement of body) {
    const declared = declaredBy(statement, source, reading);
    if (statement.type === 'ExportNamedDeclaration') names.push(...declared);
    const from = 'source' in statement && statement.source?.value;
    if (!from) continue;
    // An import leads to the interfaces that this module's own extend.
    if (statement.type === 'ImportDeclaration') {
      if (from.startsWith('.')) await exportsOf(join(dirname(file), from), reading);
      continue;
    }
    const offered = await exportsOf(await reading.resolve(from, file), reading);
    if (statement.type !== 'ExportNamedDeclaration') names.push(...offered);
    else {
      for (const { local, exported } of statement.specifiers) {
        const name = offered.find(({ label }) => label === source.slice(local.start, local.end));
        if (name) names.push({ ...name, label: source.slice(exported.start, exported.end) });
      }
    }
  }
  return names;
}

/** Reads the library's names and their doc comments from its source, starting at the module that exports them all. */
export async function readApi(entry: string, resolve: Resolve): Promise<Api> {
  const reading: Reading = { resolve, exports: new Map(), interfaces: new Map() };
  const api: Api = { Skitter: firstOfEach(await exportsOf(entry, reading)) };
  const membersOf = (name: string): ApiName[] => {
    const { members = [], bases = [] } = reading.interfaces.get(name) ?? {};
    return firstOfEach([...members, ...bases.flatMap(membersOf)]);
  };
  for (const [word, name] of Object.entries(USUAL_NAMES)) api[word] = membersOf(name);
  return api;
}
