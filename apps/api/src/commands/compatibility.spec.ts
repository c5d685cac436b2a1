import { compatibilityFault } from './compatibility';

const route = { get: { responses: {} } };
const RELEASED = { paths: { '/api/notes': route, '/api/notes/{id}': route, '/api/goals': route } };
const without = (...gone) => ({
  paths: Object.fromEntries(Object.entries(RELEASED.paths).filter(([path]) => !gone.includes(path))),
});
const changelog = (list, { release = 'Unreleased', heading = 'Breaking API changes' } = {}) =>
  `# Changelog\n\n## ${release}\n\n### ${heading}\n\n${list}\n\n### Forms\n\n- Drafts are kept.\n`;
const NOTES_GONE = '- `GET /api/notes: is gone`. Use `GET /api/notebook`.';

it('passes an API that breaks nothing', () => {
  expect(compatibilityFault(RELEASED, RELEASED, '# Changelog\n')).toBeNull();
});

it('allows a break that the changelog names, even across two lines or with Windows line ends', () => {
  const wrapped = changelog(NOTES_GONE.replace('is gone', 'is\n  gone')).replaceAll('\n', '\r\n');
  expect(compatibilityFault(RELEASED, without('/api/notes'), changelog(NOTES_GONE))).toBeNull();
  expect(compatibilityFault(RELEASED, without('/api/notes'), wrapped)).toBeNull();
});

it('refuses every other break, in lines that can be pasted into the changelog', () => {
  const current = without('/api/notes', '/api/notes/{id}', '/api/goals');
  const [, ...lines] = compatibilityFault(RELEASED, current, changelog(NOTES_GONE)).split('\n');
  expect(lines).toEqual(['- `GET /api/notes/{}: is gone`', '- `GET /api/goals: is gone`']);
  expect(compatibilityFault(RELEASED, current, changelog([NOTES_GONE, ...lines].join('\n')))).toBeNull();
});

it.each([
  ['an earlier release', `## Unreleased\n\n${changelog(NOTES_GONE, { release: '0.2.0' })}`],
  ['another heading', changelog(NOTES_GONE, { heading: 'Upgrading' })],
])('takes no permission from %s', (_place, text) => {
  expect(compatibilityFault(RELEASED, without('/api/notes'), text)).toContain('`GET /api/notes: is gone`');
});

it('refuses a named break that the API does not have', () => {
  expect(compatibilityFault(RELEASED, RELEASED, changelog(NOTES_GONE))).toMatch(/does not have them.*\n.*api\/notes:/);
});
