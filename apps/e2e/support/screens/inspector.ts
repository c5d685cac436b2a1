import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DESKTOP, PHONE } from '../test';
import {
  accessibilityFaults,
  chooseScope,
  contrastFaults,
  expressionFaults,
  layoutFaults,
  wordingFaults,
} from './faults';
import { installProbe } from './probe';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** What Arabic writes in Latin letters. */
const NAMES = [
  ...'PDF CSV Excel Word PowerPoint ZIP JPG PNG GIF HEIC MP4 MOV AVI VTT SRT Markdown Aiken GIFT PostgreSQL'.split(' '),
  ...['MP3', 'M4A', 'YouTube', 'Vimeo', 'Moodle', 'XML', 'Escape', 'Enter'],
  // The patterns of a card's date and a phone number, the names of variables, an IBAN and a payout's reference.
  ...['MM', 'YY', 'X+', '[A-Z]+_[A-Z_]+', 'SA\\d[\\d ]+', 'PAYOUT'],
];

/** Goes through screens in one page, and lists their faults. */
export class Inspector {
  faults = [];
  routes = new Set();
  /** The one that is showing comes first. */
  themes = ['light', 'dark'];

  static async of(page) {
    await page.addInitScript(AXE);
    await page.addInitScript(installProbe);
    return Object.assign(new Inspector(), { page });
  }

  probe(action, value = undefined) {
    return this.page.evaluate(([action, value]) => window.probe[action](value), [action, value]);
  }

  async visit(language, [name, path, ...buttons]) {
    const { route, pathname } = await this.probe('go', path);
    if (pathname !== path.split('?')[0]) throw new Error(`${path} led to ${pathname}`);
    this.routes.add(route);
    await this.inspect(language, name);
    for (const [arabic, english] of buttons) {
      await this.probe('press', language === 'ar' ? arabic : english);
      await this.inspect(language, `${name}-${english.toLowerCase().replaceAll(' ', '-')}`);
      await this.probe('dismiss');
    }
    const tabs = await this.probe('countTabs');
    for (let tab = 0; tab < tabs; tab++)
      await this.inspect(language, `${name}-tab${tabs - tab}`, await this.probe('openTab', tab));
  }

  async inspect(language, name, tabId = undefined) {
    const { page } = this;
    const note = (faults, look) => this.faults.push(...faults.map((fault) => `${name}, ${look}: ${fault}`));
    const hasNewFrame = await page.evaluate(chooseScope, tabId);
    note(await page.evaluate(wordingFaults, { language, names: NAMES }), language);
    note(await page.evaluate(expressionFaults), language);
    // A desktop differs mostly in its header and sidebar, and costs far more to draw.
    for (const viewport of hasNewFrame ? [DESKTOP, PHONE] : [PHONE]) {
      await this.resize(viewport);
      const look = `${language} ${viewport.width}`;
      note([...(await page.evaluate(layoutFaults)), ...(await page.evaluate(accessibilityFaults))], look);
      note(await page.evaluate(contrastFaults), `${look} ${this.themes[0]}`);
      // The next view begins in the theme that this one ends in.
      await page.emulateMedia({ colorScheme: this.themes.reverse()[0] });
      note(await page.evaluate(contrastFaults), `${look} ${this.themes[0]}`);
    }
    if (process.env.SCREENSHOTS) await this.photograph(name, language);
  }

  async resize(viewport) {
    if (this.page.viewportSize().width === viewport.width) return;
    await this.page.setViewportSize(viewport);
    await this.probe('settle');
  }

  /** Arabic is saved light, and English dark. */
  async photograph(name, language) {
    const { page } = this;
    await page.emulateMedia({ colorScheme: language === 'ar' ? 'light' : 'dark' });
    const fullPage = await page.evaluate(() => !window.probe.modal());
    for (const viewport of [DESKTOP, PHONE]) {
      await this.resize(viewport);
      // A tab's underline follows a new width after a pause.
      if (await page.locator('[role=tab]').count()) await page.waitForTimeout(200);
      const path = join(process.env.SCREENSHOTS, 'screens', `${name}-${language}-${viewport.width}.jpg`);
      await page.screenshot({ path, fullPage });
    }
    await page.emulateMedia({ colorScheme: this.themes[0] });
  }
}
