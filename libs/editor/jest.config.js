const preset = require('../../jest.preset.js');

module.exports = {
  ...preset,
  displayName: 'editor',
  // The kit ships only as ES modules, and these paths of it are ProseMirror's own packages.
  moduleNameMapper: { ...preset.moduleNameMapper, '^@milkdown/kit/prose/(.+)$': 'prosemirror-$1' },
};
