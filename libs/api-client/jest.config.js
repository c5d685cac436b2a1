module.exports = { ...require('../../jest.preset.js'), displayName: 'api-client', testTimeout: 60_000 };
