module.exports = {
  ...require('../../libs/test-browser/preset.config.js'),
  displayName: 'storefront',
  // The classroom's parts are tested inside the storefront.
  roots: ['<rootDir>/src', '<rootDir>/../../libs/classroom/src'],
  testMatch: ['**/*.spec.{ts,tsx}'],
};
