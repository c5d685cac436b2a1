import { webApp } from '../../tools/vite/web-app.mts';

export default webApp(import.meta.dirname, {
  largePackages: {
    'media-chrome': ['video-player.tsx'],
    '@mui/x-charts': ['dashboard.tsx', 'reports-page.tsx'],
  },
});
