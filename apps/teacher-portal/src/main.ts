import { startApp } from '@mirqat/app-shell';
import { routes } from './app/routes';

void startApp(routes);
