module.exports = { ...require('../../jest.preset.js'), displayName: 'api', testTimeout: 60_000, maxWorkers: 2 };
