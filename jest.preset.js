const { compilerOptions } = require('./tsconfig.base.json');

/** Packages that ship only ES modules, which Jest must compile. */
const esmOnly = [
  'file-type',
  'strtok3',
  'token-types',
  'uint8array-extras',
  '@tokenizer',
  '@borewit',
  '@tus',
  'srvx',
  '@otplib',
  '@scure',
  '@noble',
  'iconv-lite',
  // Markdown and HTML, with the small packages that they bring.
  '(?:remark|rehype|mdast|hast|micromark|unist|vfile|character|trim)[\\w-]*',
  'unified|bail|trough|devlop|zwitch|ccount|longest-streak|markdown-table|is-plain-obj|escape-string-regexp',
  'stringify-entities|decode-named-character-reference|property-information',
  '(?:comma|space)-separated-tokens|html-void-elements',
  'react-markdown|html-url-attributes|estree-util-is-identifier-name|lowlight',
];

const swcOptions = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true, decorators: true },
    transform: {
      legacyDecorator: true,
      decoratorMetadata: true,
      useDefineForClassFields: false,
      react: { runtime: 'automatic' },
    },
  },
  module: { type: 'commonjs' },
};

module.exports = {
  testMatch: ['<rootDir>/**/*.spec.{ts,tsx}'],
  transform: { '\\.(tsx?|m?js)$': ['@swc/jest', swcOptions] },
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnly.join('|')})/)`],
  moduleNameMapper: Object.fromEntries(
    Object.entries(compilerOptions.paths).map(([name, [path]]) => [
      `^${name}$`,
      require('node:path').join(__dirname, path),
    ]),
  ),
};
