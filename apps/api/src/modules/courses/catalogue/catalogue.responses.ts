import { NullableOutput, Output } from '../../../platform';

export class SpellingResponse {
  @NullableOutput(String) suggestion!: string | null;
  /** What the catalogue's results are for, when nothing matches the typed words. Empty for every course. */
  @NullableOutput(String) searchedFor!: string | null;
  /** The words whose results follow the exact ones. */
  @Output([String]) alsoSearchedFor!: string[];
}

export class SiteFiguresResponse {
  @Output() students!: number;
  @Output() teachers!: number;
  @Output() courses!: number;
  @NullableOutput(Number) rating!: number | null;
}

export class SitemapEntryResponse {
  @Output() path!: string;
  @Output() updatedAt!: Date;
}
