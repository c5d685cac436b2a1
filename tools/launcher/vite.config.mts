import { nodeProgram } from '../vite/node-program.mts';

export default nodeProgram({
  root: import.meta.dirname,
  name: 'launcher',
  entries: { main: 'src/main.ts', dev: 'src/dev.ts' },
});
