module.exports = { ...require('../../libs/test-browser/preset.config.js'), displayName: 'storefront' };
