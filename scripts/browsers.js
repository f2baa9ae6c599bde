// Finds the browsers for tests and benchmarks. Plain JavaScript, since it runs before anything is built.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

const require = createRequire(import.meta.url);

/** No calls home, and software WebGL where there is no GPU. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--enable-unsafe-swiftshader',
];

/** @type {(setting: string | undefined, names: string[], places: string[]) => string | undefined} */
function find(setting, names, places) {
  if (setting && !existsSync(setting)) throw new Error(`There is no browser at ${setting}.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    setting || [...names.flatMap((name) => folders.map((folder) => join(folder, name))), ...places].find(existsSync)
  );
}

/** @type {() => string | undefined} */
const lookForChromium = () =>
  find(
    process.env.CHROME_PATH,
    ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].map((folder) =>
        join(folder ?? '', 'Google/Chrome/Application/chrome.exe'),
      ),
      require('@playwright/test').chromium.executablePath(),
    ],
  );

/**
 * The path of Chrome or Chromium. If there is none, it installs Debian's (as root on Debian) or Playwright's.
 * @type {() => string | undefined}
 */
export function findChromium() {
  const found = lookForChromium();
  if (found) return found;
  const options = {
    stdio: /** @type {const} */ ('inherit'),
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  // Ubuntu has /etc/debian_version too, but its chromium is a snap.
  if (process.getuid?.() === 0 && existsSync('/etc/dpkg/origins/debian') && !existsSync('/etc/dpkg/origins/ubuntu')) {
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
  } else {
    execFileSync(process.execPath, [require.resolve('@playwright/test/cli'), 'install', 'chromium'], options);
  }
  return lookForChromium();
}

/** @type {() => string | undefined} */
export const findFirefox = () =>
  find(process.env.FIREFOX_PATH, ['firefox-esr', 'firefox'], ['/Applications/Firefox.app/Contents/MacOS/firefox']);

/**
 * The path of WebKitGTK's WebDriver server. Throws if there is none.
 * @type {() => string}
 */
export function findWebKitDriver() {
  const found = find(process.env.WEBKIT_DRIVER_PATH, ['WebKitWebDriver'], []);
  if (!found)
    throw new Error('There is no WebKit. Install webkit2gtk-driver, xvfb and xauth, or set WEBKIT_DRIVER_PATH.');
  return found;
}
