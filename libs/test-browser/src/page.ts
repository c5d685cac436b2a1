import { jest } from '@jest/globals';
import reactDom from 'react-dom/client';
import { connect, disconnect } from './transports';

const BOOT = { config: { storefrontUrl: location.origin, teacherUrl: location.origin, hasSession: true } };

/** Each page load runs the app's modules afresh. These hold none of its state, and are slow to load or must stay single. */
const KEPT_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  '@emotion/react',
  '@mirqat/domain',
  '@mui/material',
  '@mui/material/styles',
  'libphonenumber-js/mobile',
  'lucide-react',
  'react-hook-form',
  'react-markdown',
  'react-router-dom',
  'remark-breaks',
  'remark-gfm',
  'tus-js-client',
];

/** Not done at import, so that a test that opens no page does not wait for them to load. */
function keepModules(): void {
  for (const name of KEPT_MODULES) {
    const kept = jest.requireActual(name);
    jest.doMock(name, () => kept);
  }
}

let hasOpenedPage = false;
const roots = jest.spyOn(reactDom, 'createRoot');
const listeners = jest.spyOn(window, 'addEventListener');

/** Long enough for a chain of requests, drawings and transitions, and shorter than any of the apps' own delays. */
const SETTLING_MS = 320;

/** Moves the page's clock on, and then lets the page settle. No real time is waited for. */
export const wait = (milliseconds = 0): Promise<void> => jest.advanceTimersByTimeAsync(milliseconds + SETTLING_MS);

/** Starts the app from its own `main.ts`, at that address. */
export async function openPage(path: string): Promise<void> {
  history.replaceState(null, '', path);
  document.body.innerHTML = `<div id="root"></div><script id="boot" type="application/json">${JSON.stringify(BOOT)}</script>`;
  connect();
  if (!hasOpenedPage) keepModules();
  hasOpenedPage = true;
  jest.resetModules();
  jest.requireActual('app-under-test');
  await wait();
}

/** Leaves only what a browser would: the address, the cookies and the storage. */
export async function closePage(): Promise<void> {
  dispatchEvent(new Event('pagehide'));
  disconnect();
  for (const root of roots.mock.results) if (root.type === 'return') root.value.unmount();
  for (const call of listeners.mock.calls) removeEventListener(...call);
  roots.mockClear();
  listeners.mockClear();
  await wait();
  // Clearing the timers also turns the clock back.
  const now = Date.now();
  jest.clearAllTimers();
  jest.setSystemTime(now);
  document.head.replaceChildren();
}

export async function reloadPage(): Promise<void> {
  await closePage();
  await openPage(location.pathname + location.search);
}
