/**
 * Runs in the page before the app, so it can use nothing from outside itself. Working there saves a round trip for each
 * step, over some hundreds of views.
 */
export function installProbe() {
  /** Every string that the API has sent, which is content and may be in either language. */
  const content = new Set();
  let requests = 0;

  function remember(json) {
    JSON.parse(json, (_key, value) => {
      if (typeof value === 'string') content.add(value);
      if (value?.firstName) content.add(`${value.firstName} ${value.lastName}`);
      return value;
    });
  }

  /** Ends each Arabic text that someone typed with a power, which a screen that shows it bare draws as 3^2. */
  function withPowers(json, url) {
    // These hold the API's own sentences, with people's text already marked. A live room names people by its socket.
    if (/\/(notifications|audit[\w-]*|mail[\w-]*|emails)\b/.test(url)) return json;
    const isTyped = (key, value) =>
      typeof value === 'string' && /^[^/].*[\u0621-\u064a]/s.test(value) && !/^(message|(first|last)Name)$/.test(key);
    return JSON.stringify(JSON.parse(json), (key, value) => (isTyped(key, value) ? `${value} ثم 2^3` : value));
  }

  const send = window.fetch;
  window.fetch = async (...details) => {
    requests++;
    try {
      const response = await send(...details);
      if (!response.headers.get('content-type')?.includes('json')) return response;
      const json = withPowers(await response.text(), response.url);
      remember(json);
      return new Response(json, response);
    } finally {
      requests--;
    }
  };
  addEventListener('DOMContentLoaded', () => remember(document.getElementById('boot').textContent));

  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const pause = () => new Promise((resolve) => setTimeout(resolve, 25));
  const modal = () => all('.MuiModal-root:not(.MuiModal-hidden)').at(-1);

  async function until(isTrue, what) {
    for (const deadline = Date.now() + 15_000; !isTrue(); await pause())
      if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what} at ${location.pathname}`);
  }

  /** The app keeps its router to itself, and React holds it as a property near the root. */
  function router() {
    const root = document.getElementById('root');
    let fiber = root[Object.keys(root).find((key) => key.startsWith('__reactContainer'))]?.stateNode.current;
    const below = [];
    while (fiber && !fiber.memoizedProps?.router) {
      below.push(...[fiber.sibling, fiber.child].filter(Boolean));
      fiber = below.pop();
    }
    return fiber?.memoizedProps.router;
  }

  function settle() {
    let calm = 0;
    const isBusy = () => requests > 0 || !document.querySelector('h1') || document.querySelector('.MuiSkeleton-root');
    return until(() => (calm = isBusy() ? 0 : calm + 1) > 2, 'the screen to load');
  }

  let tabs = [];
  const knownTabs = new Set();
  const leaves = (routes) => routes.flatMap(({ children, path = '/' }) => (children ? leaves(children) : [path]));

  window.probe = {
    settle,
    content,
    modal,
    routes: () => leaves(router().routes),

    /** Moves within the app. Gives the route that answered, and where it ended up. */
    async go(path) {
      await until(router, 'the app to start');
      const shown = () => document.querySelector('h1');
      // The tabs of the course editor share their first heading.
      const titles = () => [...document.querySelectorAll('h1, h2')].map(({ textContent }) => textContent).join();
      const [before, titlesBefore] = [shown(), titles()];
      if (location.pathname + location.search !== path) {
        await router().navigate(path);
        await until(() => shown() !== before || titles() !== titlesBefore, 'another heading');
      }
      await settle();
      if (document.querySelector('header [aria-expanded=true]')) throw new Error('The last page’s menu is still open');
      return { route: router().state.matches.at(-1).route.path, pathname: location.pathname };
    },

    /** Whatever the width: some of these buttons show only on a phone. */
    async press(name) {
      const isNamed = (element) => (element.ariaLabel ?? element.textContent).trim() === name;
      const button = all('button, a').find(isNamed);
      if (!button) throw new Error(`No button is named ${name}`);
      button.click();
      const hasAnswered = () => modal() || button.ariaExpanded === 'true' || !button.isConnected || !isNamed(button);
      await until(hasAnswered, `an answer to ${name}`);
      await settle();
    },

    async dismiss() {
      modal()
        ?.querySelector('.MuiPaper-root')
        .dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
      await until(() => !modal(), 'the dialog to close');
    },

    /** Those that no other screen had. Last first, so that tabs within a tab are opened before it closes. */
    countTabs() {
      const nameOf = (tab) => `${tab.parentElement.textContent} ${tab.textContent}`;
      tabs = all('[role=tab][aria-selected=false]').filter((tab) => !knownTabs.has(nameOf(tab)));
      for (const tab of tabs.reverse()) knownTabs.add(nameOf(tab));
      return tabs.length;
    },

    async openTab(index) {
      const tab = tabs[index];
      tab.click();
      await until(() => !tab.isConnected || tab.ariaSelected === 'true', 'the tab to open');
      await settle();
      return tab.id;
    },
  };
}
