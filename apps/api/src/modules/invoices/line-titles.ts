interface Titled {
  title: string;
  titleAr: string;
}

/** One title for an order or a document, where there is no room to list its lines. */
export function titlesOfLines(lines: readonly Titled[]): Titled {
  const joined = (name: keyof Titled, comma: string): string =>
    [...new Set(lines.map((line) => line[name]))].join(comma);
  return { title: joined('title', ', '), titleAr: joined('titleAr', '، ') };
}
