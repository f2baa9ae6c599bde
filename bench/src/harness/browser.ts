import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import sirv from 'sirv';
import { cutDrawCalls } from '../page/cut.ts';
import { HEIGHT, WIDTH } from '../reference/scene.ts';
import { fromRoot } from './paths.ts';

const viewport = { width: WIDTH, height: HEIGHT };
const SOFTWARE_WEBGL = ['--use-gl=angle', '--use-angle=swiftshader'];

interface PageSettings {
  /** Nothing is rasterised. */
  readonly cut?: boolean;
  /** It shares no storage or cache with the other pages. */
  readonly isolated?: boolean;
  /** Runs in the page before its own scripts. */
  readonly script?: () => void;
}

export interface Session {
  readonly browser: Browser;
  /** Opens a path in a process of its own. */
  open(path: string, settings?: PageSettings): Promise<Page>;
}

/**
 * Serves a folder to a fresh Chromium for the length of `work`. For `cpu` figures, software WebGL stands in for a GPU.
 * For `no-gpu` ones, the browser behaves as it does on a machine without any.
 */
export async function withBrowser<Result>(
  folder: string,
  mode: 'cpu' | 'no-gpu',
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const { CHROMIUM_FLAGS, findChromium } = await import(pathToFileURL(fromRoot('scripts/browsers.js')).href);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    // Otherwise a request to stop would only close the browser, and the next row would open another.
    handleSIGTERM: false,
    args: [...CHROMIUM_FLAGS, '--enable-precise-memory-info', ...(mode === 'cpu' ? SOFTWARE_WEBGL : ['--disable-gpu'])],
  });
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    // Each context is a window, which is slow to open. Its tabs still have a process each.
    const context = await browser.newContext({ viewport });
    await context.newPage();
    return await work({
      browser,
      async open(path, { cut, isolated, script } = {}) {
        const page = await (isolated ? browser.newPage({ viewport }) : context.newPage());
        if (cut) await page.addInitScript(cutDrawCalls);
        if (script) await page.addInitScript(script);
        const response = await page.goto(origin + path);
        if (!response?.ok()) throw new Error(`There is no page at ${path} in ${folder}.`);
        return page;
      },
    });
  } finally {
    await browser.close();
    server.close();
  }
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly ts: number;
  /** The thread's own CPU clock, in microseconds. */
  readonly tts: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

/** The main thread's CPU time between two `console.timeStamp` calls with one label. */
export interface Span {
  readonly label: string;
  readonly processId: number;
  readonly ms: number;
}

export async function traceSpans(browser: Browser, work: () => Promise<unknown>): Promise<Span[]> {
  await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const stamps = events.filter(({ name }) => name === 'TimeStamp').sort((a, b) => a.pid - b.pid || a.ts - b.ts);
  return stamps.flatMap(({ args, pid, tts }, at) => {
    if (tts === undefined) throw new Error("This browser's traces do not have the thread's CPU clock.");
    return at % 2 ? { label: args?.data?.message ?? '', processId: pid, ms: (tts - stamps[at - 1].tts) / 1000 } : [];
  });
}
