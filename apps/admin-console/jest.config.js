module.exports = { ...require('../../libs/test-browser/preset.config.js'), displayName: 'admin-console' };
