import { Problem, problems, type Field } from '@mirqat/domain';
import { invalidInput } from '../../platform';

interface Titled {
  title?: string | null;
  titleAr?: string | null;
}

/** A missing title falls back to the other language's. */
export function titlesOf({ title, titleAr }: Titled): { title: string; titleAr: string } {
  return { title: title ?? titleAr ?? '', titleAr: titleAr ?? title ?? '' };
}

export function assertTitled({ title, titleAr }: Titled, { label, whenMissing = problems.required }: Field): void {
  if (!title && !titleAr) throw invalidInput({ titleAr: new Problem(whenMissing, { label }) });
}
