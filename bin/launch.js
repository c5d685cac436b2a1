const { existsSync } = require('node:fs');
const { join } = require('node:path');

async function launch() {
  // A checkout installs and builds itself; a packaged copy comes built.
  if (existsSync(join(__dirname, '../tools/scripts')))
    await (await import('../tools/scripts/prepare.mjs')).ensureBuilt();
  require('../dist/launcher/main.js');
}

void launch();
