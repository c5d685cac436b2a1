const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const preset = require('../../jest.preset.js');
const { packages } = require('../../package-lock.json');

function isEsm(folder) {
  const manifest = join(__dirname, '../..', folder, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).type === 'module';
}

/** Jest must compile packages that ship as ES modules. Markdown alone brings too many to list. */
const esmPackages = Object.keys(packages)
  .filter(isEsm)
  .map((folder) => folder.split('node_modules/').at(-1));

/** The Jest configuration of a front end. */
module.exports = {
  ...preset,
  testEnvironment: require.resolve('./environment.js'),
  setupFilesAfterEnv: [require.resolve('./src/set-up.ts')],
  fakeTimers: { enableGlobally: true, doNotFake: ['nextTick', 'queueMicrotask'] },
  // The first test of a file also loads the app.
  testTimeout: 60_000,
  maxWorkers: 2,
  transformIgnorePatterns: [`/node_modules/(?!(${esmPackages.join('|')})/)`],
  moduleNameMapper: {
    '\\.css$|\\?url$': require.resolve('./asset.js'),
    '^app-under-test$': '<rootDir>/src/main.ts',
    '^\\./visual-editor$': join(__dirname, '../editor/jsdom-stand-in.js'),
    // Jest does not read a package's `browser` field.
    '^tus-js-client$': require.resolve('tus-js-client/lib.es5/browser'),
    ...preset.moduleNameMapper,
  },
};
