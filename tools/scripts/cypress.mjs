// Runs the Cypress smoke specs against a site that is already up, with the same PORT and DEMO_PASSWORD.
import { runOrExit } from './run.mjs';

if (!process.env.DEMO_PASSWORD) throw new Error('Set DEMO_PASSWORD to the password that `npm start` printed.');
await runOrExit('cypress', ['run', '--project', 'apps/e2e']);
