// Each of these runs in the page, beside the probe and axe, and so can use nothing from outside itself.

/**
 * Chooses what to inspect: an open dialog, a tab's panel or the page's content. The frame around them is taken in only
 * when it is new, which the answer says.
 */
export function chooseScope(tabId) {
  const { probe } = window;
  const main = document.querySelector('main');
  const panel = tabId && document.querySelector(`[role=tabpanel][aria-labelledby="${tabId}"]`);
  const frame = `${document.documentElement.lang} ${document.body.querySelectorAll('nav, footer').length}`;
  const isFrameKnown = main === probe.main && frame === probe.frame;
  probe.scope = probe.modal() ?? (panel || (isFrameKnown ? main : document.documentElement));
  if (!probe.modal()) Object.assign(probe, { main, frame });
  return probe.scope === document.documentElement;
}

/** What axe rates serious or critical, apart from contrast. */
export async function accessibilityFaults() {
  const { axe, probe } = window;
  const isGrave = ({ impact }) => impact === 'serious' || impact === 'critical';
  const rules = axe
    .getRules()
    .map(({ ruleId }) => axe.utils.getRule(ruleId))
    .filter((rule) => rule.enabled && isGrave(rule) && !rule.tags.includes('experimental'))
    .map(({ id }) => id)
    .filter((id) => id !== 'color-contrast');
  // A row or a card with the same elements and styles as an earlier one would only repeat its result.
  const shapes = new Set();
  const exclude = [...probe.scope.querySelectorAll('tbody tr, article, li')].filter((item) => {
    const parts = [item.parentElement, item, ...item.querySelectorAll(':not(svg *)')];
    const shape = parts.map((part) => `${part.tagName} ${part.getAttribute('class')}`).join();
    return shapes.has(shape) || !shapes.add(shape);
  });
  const { violations } = await axe.run(
    { include: [probe.scope], exclude },
    {
      runOnly: rules,
      resultTypes: ['violations'],
      preload: false,
      selectors: false,
    },
  );
  return violations.filter(isGrave).map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** Contrast is most of axe's cost, so it is given only text whose ink, grounds and size it has not yet judged. */
export async function contrastFaults() {
  const { axe, probe } = window;
  const MOST_TRIES = 3;
  const tries = (probe.tries ??= new Map());
  const grounds = new Map([[null, document.documentElement.lang]]);
  function groundOf(element) {
    if (!grounds.has(element)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const own = `${backgroundColor} ${backgroundImage} ${opacity}`;
      grounds.set(element, groundOf(element.parentElement) + (own === 'rgba(0, 0, 0, 0) none 1' ? '' : own));
    }
    return grounds.get(element);
  }
  const hasText = (element) =>
    element.matches('input, select') || [...element.childNodes].some((node) => node.data?.trim());
  const samples = new Map();
  for (const element of probe.scope.querySelectorAll(':not(svg *)')) {
    if (!hasText(element) || !element.checkVisibility()) continue;
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const look = `${color} ${parseFloat(fontSize) > 18 && fontSize + fontWeight} ${groundOf(element)}`;
    if ((tries.get(look) ?? 0) < MOST_TRIES) samples.set(look, [...(samples.get(look) ?? []), element].slice(0, 3));
  }
  if (samples.size === 0) return [];
  const { violations, passes } = await axe.run([...samples.values()].flat(), {
    runOnly: ['color-contrast'],
    preload: false,
    selectors: false,
    elementRef: true,
  });
  // A sample that axe could not judge, such as a covered one, leaves its look to be tried on another screen.
  const passed = new Set(passes.flatMap(({ nodes }) => nodes.map(({ element }) => element)));
  for (const [look, elements] of samples)
    tries.set(look, elements.some((each) => passed.has(each)) ? MOST_TRIES : (tries.get(look) ?? 0) + 1);
  return violations.flatMap(({ nodes }) => nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`));
}

export function layoutFaults() {
  const excess = document.documentElement.scrollWidth - innerWidth;
  const headings = document.querySelectorAll('h1').length;
  const scrollers = [...document.querySelectorAll('.MuiDialog-paper, .MuiDialogContent-root')];
  return [
    excess > 0 && `the page scrolls ${excess} px sideways`,
    scrollers.some((each) => each.scrollWidth > each.clientWidth) && 'the dialog scrolls sideways',
    headings !== 1 && `there are ${headings} main headings`,
  ].filter(Boolean);
}

/**
 * Words in the other language's script that are neither content nor a known name, in the text and in what is read aloud.
 * A raw key is Latin, and so shows up in Arabic.
 */
export function wordingFaults({ language, names }) {
  const { scope, content } = window.probe;
  const foreign = language === 'ar' ? /[a-z][\w ]*\w/gi : /[\u0621-\u0652]+( [\u0621-\u0652]+)*/g;
  const texts = [{ text: document.title.split(' | ')[0], element: document.querySelector('h1 bdi') ?? document.body }];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node; (node = walker.nextNode());) {
    if (node instanceof Text) texts.push({ text: node.data, element: node.parentElement });
    else
      for (const name of ['aria-label', 'placeholder', 'title', 'alt'])
        if (node.hasAttribute(name)) texts.push({ text: node.getAttribute(name), element: node });
  }
  // Codes such as `in_progress` come from the API too, and must not be shown as they are.
  const isCode = (text) => /^[a-z][a-zA-Z_.-]*$/.test(text) && !/\.(jpg|png)$/.test(text);
  const prose = [...content].filter((text) => !isCode(text));
  // A label quotes Markdown without its bold marks.
  const [allProse, arabicProse] = [prose, prose.filter((text) => /\p{sc=Arabic}/u.test(text))].map((each) =>
    each.join('\n').replaceAll('**', ''),
  );
  const name = new RegExp(`^((${names.join('|')}) ?)+$`);
  function isKnown(words, { text, element }) {
    if (name.test(words) || arabicProse.includes(words) || prose.includes(text)) return true;
    // English content has words that a key might be, so it counts only where it is marked as someone's text.
    const isMarked = element.closest('bdi, code, textarea, [dir=auto]') || /[\u2066-\u2068]/.test(text);
    return isMarked && (content.has(text) || content.has(words) || allProse.includes(words));
  }
  const isBroken = (text) => /undefined|NaN|\[object |Invalid Date|\{\{/.test(text);
  return texts
    .filter(({ element }) => !element.closest('script, style') && element.closest('[lang]').lang === language)
    .filter((shown) => isBroken(shown.text) || shown.text.match(foreign)?.some((words) => !isKnown(words, shown)))
    .map(({ text }) => `untranslated: ${text}`);
}

/** The probe's 2^3 must be drawn with its 2 on the left. A text box cannot be made to, and an option must carry marks. */
export function expressionFaults() {
  const walker = document.createTreeWalker(window.probe.scope, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  for (let node; (node = walker.nextNode());) {
    const at = node.data.indexOf('2^3');
    if (at === -1 || node.parentElement.closest('textarea, script')) continue;
    const [base, power] = [at, at + 2].map((place) => {
      const range = new Range();
      range.setStart(node, place);
      range.setEnd(node, place + 1);
      return range.getBoundingClientRect();
    });
    const isBare = node.parentElement.matches('option') && node.data[at - 1] !== '\u2066';
    if (isBare || (base.x > power.x && base.y === power.y))
      faults.add(`2^3 is drawn backwards: ${node.parentElement.outerHTML.slice(0, 250)}`);
  }
  return [...faults].slice(0, 3);
}
