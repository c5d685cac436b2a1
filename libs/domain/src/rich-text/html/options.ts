/**
 * What Markdown could not hold: a `picture` that was refused, a recording or a drawing (`media`), the address of a
 * `link`, a `formula` that cannot be read, or the `rest` of a text that is too long or nested too deeply.
 */
export type HtmlLoss = 'picture' | 'media' | 'link' | 'formula' | 'rest';

export interface HtmlOptions {
  /** Gives the address to write for a picture, or null to leave it out. Without this, all pictures are left out. */
  picture?: (address: string) => string | null;
  /** Whether `\( \)`, `\[ \]` and `$$ $$` in the text are formulas, as they are in Moodle. */
  readsTex?: boolean;
  /** With `readsTex`: whether `$ $` is a formula too, as it is in what a teacher types. */
  readsDollars?: boolean;
  /** `detail` is the address or the element's name. */
  onLoss?: (loss: HtmlLoss, detail: string) => void;
}

/** A link to anywhere else could run a script, or means nothing away from its own page. */
export const isSafeLink = (address: string): boolean => /^(?:https?:\/\/|mailto:|tel:|\/(?![/\\]))/i.test(address);
