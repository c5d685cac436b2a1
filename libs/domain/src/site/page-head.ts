/** What search engines and link previews read. All of it is plain text; the host escapes it. */
export interface PageHead {
  title: string;
  description?: string | null;
  /** A path or an address. */
  image?: string | null;
  /** The one path of a page that has several. */
  canonicalPath?: string;
  structuredData?: object;
}
