module.exports = { ...require('../../jest.preset.js'), displayName: 'workspace-checks', testTimeout: 120_000 };
