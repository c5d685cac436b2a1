module.exports = { ...require('../../jest.preset.js'), displayName: 'app-host' };
