import { nodeProgram } from '../../tools/vite/node-program.mts';

export default nodeProgram({
  root: import.meta.dirname,
  name: 'api',
  entries: {
    main: 'src/main.ts',
    worker: 'src/worker.ts',
    commands: 'src/commands/main.ts',
    'decode-heic': 'src/modules/media/images/decode-heic.js',
  },
  assets: 'assets',
});
