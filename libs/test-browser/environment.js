const { TestEnvironment } = require('jest-environment-jsdom');

/** What browsers have and jsdom lacks. Its own files cannot be read with promises, so Node's replace them. */
const FROM_NODE = [
  'Blob',
  'File',
  'FormData',
  'Headers',
  'Request',
  'Response',
  'TextDecoder',
  'TextEncoder',
  'structuredClone',
];

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
    // React, MUI and Redux Toolkit then run as they ship, and in half the time.
    this.global.process.env.NODE_ENV = 'production';
  }
};
