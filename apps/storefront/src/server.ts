import { join } from 'node:path';
import { serveApp } from '@mirqat/app-host';
import { isBrowserOnly, render } from './app/render';

serveApp({
  name: 'storefront',
  clientDir: join(__dirname, '../client'),
  render,
  isBrowserOnly,
  redirect: (path, { teacherUrl }) => (/^\/teacher(\/|\?|$)/.test(path) ? teacherUrl + path : null),
  crawling: {
    fixedPaths: ['/', '/courses', '/services', '/teacher-application'],
    privatePaths: [
      '/auth',
      '/home',
      '/orders',
      '/profile',
      '/settings',
      '/student/',
      '/wishlist',
      '/*/payment',
      '/*/trial',
      '/*/content',
    ],
  },
});
