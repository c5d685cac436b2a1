import { webApp } from '../../tools/vite/web-app.mts';

export default webApp(import.meta.dirname);
