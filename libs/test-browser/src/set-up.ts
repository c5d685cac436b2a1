import { afterEach, beforeEach, expect, jest } from '@jest/globals';
import '@testing-library/jest-dom/jest-globals';
import { network } from './network';
import { closePage } from './page';
import { account, NOW, siteSettings } from './records';

// jsdom lays nothing out, so it has nowhere to scroll to.
window.scrollTo = Element.prototype.scrollIntoView = () => undefined;
// Matching MUI's rules would take a third of each test's time. How a page looks is left to the browser tests.
CSSStyleSheet.prototype.insertRule = () => 0;
// jsdom throws when asked for the style of a part of a formula, as a search by role and name does.
const styleOf = window.getComputedStyle.bind(window);
window.getComputedStyle = (element): CSSStyleDeclaration =>
  styleOf(element.closest('math') ? document.createElement('span') : element);

const complaints = jest.spyOn(console, 'error');

beforeEach(() => {
  jest.setSystemTime(new Date(NOW));
  complaints.mockClear();
  localStorage.clear();
  sessionStorage.clear();
  network.reset();
  // What the frame around every page asks for.
  network.on('GET /api/settings/public', siteSettings());
  network.on('GET /api/auth/user', account());
  network.on('GET /api/auth/presence', {});
  network.on('GET /api/user/notifications/unread', { count: 0 });
  network.on('GET /api/site/frame', { announcements: [], footerLinks: [] });
});

afterEach(async () => {
  await closePage();
  expect([...network.unexpected]).toEqual([]);
  expect(complaints).not.toHaveBeenCalled();
});
