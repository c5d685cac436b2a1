import { expect } from '@playwright/test';
import { signInAs } from './api';
import { checkScreen, press } from './steps';

/** Reads a link from the console's outbox, as the owner of a site with no mail server would. */
export async function mailedLink({ site, openBrowser }, email, subject) {
  const admin = await openBrowser(site.admin);
  await signInAs(admin, 'admin');
  const row = admin.getByRole('row').filter({ hasText: email }).filter({ hasText: subject }).first();
  await expect(async () => {
    await admin.goto('/admin/mail');
    await expect(row).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 30_000 });
  await press(row, 'اقرأ');
  await checkScreen(admin, 'console-mail');
  return admin.getByRole('dialog').getByRole('link').getAttribute('href');
}
