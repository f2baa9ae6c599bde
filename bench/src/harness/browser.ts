import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import sirv from 'sirv';
import { cutDrawCalls } from '../page/cut.ts';
import { HEIGHT, WIDTH } from '../reference/scene.ts';

/** A path from the root of the repository. This file runs from bench/dist/node/harness. */
export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

const SOFTWARE_WEBGL = ['--use-gl=angle', '--use-angle=swiftshader'];

export interface Session {
  readonly browser: Browser;
  /** Opens a path in a process of its own. With `cut`, nothing is rasterised. `prepare` runs before the page loads. */
  open(path: string, settings?: { cut?: boolean; prepare?(page: Page): Promise<unknown> }): Promise<Page>;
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
    return await work({
      browser,
      async open(path, { cut, prepare } = {}) {
        const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
        if (cut) await page.addInitScript(cutDrawCalls);
        await prepare?.(page);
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
  readonly ts: number;
  /** The thread's own CPU clock, in microseconds. */
  readonly tts: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

/** Traces `work`. Gives, for each label, the main thread's CPU time in ms inside each pair of `console.timeStamp` calls. */
export async function traceSpans(browser: Browser, work: () => Promise<unknown>): Promise<Map<string, number[]>> {
  await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const spans = new Map<string, number[]>();
  const starts = new Map<string, number>();
  for (const { args, tts } of events.filter(({ name }) => name === 'TimeStamp').sort((a, b) => a.ts - b.ts)) {
    const label = args?.data?.message ?? '';
    const start = starts.get(label);
    if (tts === undefined) throw new Error("This browser's traces do not have the thread's CPU clock.");
    if (start === undefined) starts.set(label, tts);
    else {
      starts.delete(label);
      if (!spans.has(label)) spans.set(label, []);
      spans.get(label)?.push((tts - start) / 1000);
    }
  }
  return spans;
}
