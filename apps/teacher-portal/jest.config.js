module.exports = {
  ...require('../../libs/test-browser/preset.config.js'),
  displayName: 'teacher-portal',
  // The teaching screens are tested inside the portal.
  roots: ['<rootDir>/src', '<rootDir>/../../libs/teaching/src'],
  testMatch: ['**/*.spec.{ts,tsx}'],
};
