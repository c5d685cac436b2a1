import { expect } from '@playwright/test';
import { signInAs } from '../support/api';
import { Inspector } from '../support/screens/inspector';
import { isBorrowed, REPEATS, SCREENS } from '../support/screens/list';
import { setScene } from '../support/screens/scene';
import { PHONE, test } from '../support/test';

let scene;

test.beforeAll(async ({ site }) => {
  scene = await setScene(site);
});

for (const [app, lists] of Object.entries(SCREENS)) {
  test(`every screen of the ${app} app is accessible, translated and fits a phone`, async ({ site, openBrowser }) => {
    const page = await openBrowser(site[app], { viewport: PHONE, colorScheme: 'light', reducedMotion: 'reduce' });
    const inspector = await Inspector.of(page);
    // Otherwise an error page could stand in for a screen.
    page.on('response', (response) => {
      if (response.status() > 401) inspector.faults.push(`${response.status()} ${response.url()}`);
    });

    for (const [person, listFor] of Object.entries(lists)) {
      const screens = listFor(scene);
      await page.context().clearCookies();
      if (person !== 'visitor') await signInAs(page, person);
      await page.goto(screens[0][1]);
      for (const language of ['ar', 'en']) {
        if (language === 'en') await inspector.probe('press', 'English');
        await expect(page.locator('html')).toHaveAttribute('lang', language);
        for (const [name, ...screen] of screens) {
          const fullName = `${person === 'visitor' ? app : person}-${name}`;
          await inspector
            .visit(language, [fullName, ...screen])
            .catch(({ message }) => inspector.faults.push(`${fullName} ${language}: ${message}`));
        }
      }
    }

    expect.soft(inspector.faults).toEqual([]);
    const listed = [...inspector.routes, ...REPEATS[app]];
    const unlisted = (await inspector.probe('routes')).filter(
      (route) => !listed.includes(route) && !isBorrowed(app, route),
    );
    expect(unlisted, 'routes with no entry in support/screens/list.ts').toEqual([]);
  });
}
