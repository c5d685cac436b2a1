import { expect } from '@playwright/test';

const MOST_TABS = 60;

/** Runs in the page. Says why the focus cannot be seen, if it cannot. */
function focusFault() {
  const element = document.activeElement;
  if (element === document.body) return null;
  const channels = (color) => color.match(/[\d.]+/g).map(Number);
  const luminance = (color) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * (channels(color)[index] / 255) ** 2.2, 0.05);

  function ringColor(node) {
    const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(node);
    if (outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2) return outlineColor;
    const frame = node.querySelector(':scope > fieldset');
    return frame && getComputedStyle(frame).borderTopWidth === '2px' && getComputedStyle(frame).borderTopColor;
  }

  function findFault() {
    // A field, a radio and a switch draw their ring on the box around the input.
    const ringed = element.matches('input, textarea, select') ? element.parentElement : element;
    const ring = ringColor(ringed);
    if (!ring) return 'has no ring';
    let ground = ringed.parentElement;
    while (channels(getComputedStyle(ground).backgroundColor)[3] < 1) ground = ground.parentElement;
    const ratio = luminance(ring) / luminance(getComputedStyle(ground).backgroundColor);
    if (Math.max(ratio, 1 / ratio) < 3) return 'has a faint ring';
    const [{ x, y, width, height }] = ringed.getClientRects();
    const onTop = document.elementFromPoint(x + width / 2, Math.max(0, y + Math.min(height / 2, 20)));
    return ringed.contains(onTop) ? null : 'is covered or out of view';
  }

  const fault = findFault();
  return fault && `${element.outerHTML.slice(0, 200)} ${fault}`;
}

/** Presses Tab until the target has the focus, which must be plain to see at every stop on the way. */
export async function tabTo(target, key = 'Tab') {
  const page = target.page();
  await expect(target).toBeVisible();
  const element = await target.elementHandle();
  for (let presses = 0; !(await element.evaluate((node) => node === document.activeElement)); presses++) {
    expect(presses, `presses of Tab to reach ${target}`).toBeLessThan(MOST_TABS);
    await page.keyboard.press(key);
    expect.soft(await page.evaluate(focusFault)).toBeNull();
  }
}

export async function activate(target, key = 'Tab') {
  await tabTo(target, key);
  await target.page().keyboard.press('Enter');
}

export async function typeInto(target, text) {
  await tabTo(target);
  await target.page().keyboard.type(text);
}
