module.exports = { ...require('../../jest.preset.js'), displayName: 'lint-rules', testTimeout: 120_000 };
