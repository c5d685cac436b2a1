import { breakingChanges, type ApiDocument } from './breaking-changes';

const HEADING = '### Breaking API changes';

/** The breaks that the changelog names for the next release, each in backticks as `breakingChanges` words it. */
function namedBreaks(changelog: string): string[] {
  const unreleased = changelog.split(/^(?=## )/m).find((section) => /^## Unreleased\s/.test(section));
  const list = unreleased?.split(/^(?=### )/m).find((section) => section.startsWith(HEADING));
  const quoted = list?.match(/`[^`]+`/g) ?? [];
  return quoted.map((text) => text.slice(1, -1).replace(/\s+/g, ' ')).filter((text) => /^[A-Z]+ \/\S*: /.test(text));
}

/** Why the current document may not follow the released one, or null if it may. */
export function compatibilityFault(released: ApiDocument, current: ApiDocument, changelog: string): string | null {
  const [breaks, named] = [[...new Set(breakingChanges(released, current))], namedBreaks(changelog)];
  const paragraph = (advice: string, lines: string[]): string[] =>
    lines.length > 0 ? [advice, ...lines.map((line) => `- \`${line}\``)] : [];
  const report = [
    ...paragraph(
      `These changes would break a client of the last release. Undo them, or list them in CHANGELOG.md under "## Unreleased", "${HEADING}":`,
      breaks.filter((change) => !named.includes(change)),
    ),
    ...paragraph(
      'CHANGELOG.md names these breaks, but the API does not have them. Correct or remove them:',
      named.filter((change) => !breaks.includes(change)),
    ),
  ];
  return report.join('\n') || null;
}
