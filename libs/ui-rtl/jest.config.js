module.exports = { ...require('../../jest.preset.js'), displayName: 'ui-rtl' };
