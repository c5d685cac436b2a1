import { webApp } from '../../tools/vite/web-app.mts';

export default webApp(import.meta.dirname, {
  firstLoad: { kilobytes: 260, pages: ['front-page.tsx', 'catalogue-page.tsx', 'course-page.tsx'] },
  largePackages: { 'media-chrome': ['video-player.tsx'] },
});
