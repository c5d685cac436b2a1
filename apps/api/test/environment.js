const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

/** Never one that a test or Jest replaces, such as `Date` or `fetch`: code would go on seeing the original. */
const BUILT_INS =
  'Array, Boolean, Buffer, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, WeakMap';

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    // Jest's global object is a proxy, which is slow to read. A constant of the same name is found before it.
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
};
