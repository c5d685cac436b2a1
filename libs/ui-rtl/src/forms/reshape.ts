import { toAsciiDigits } from '@mirqat/domain';

const digitsIn = (text: string): number => toAsciiDigits(text).replace(/\D/g, '').length;

/** Masks an input's digits in place. Left to React, the caret would jump to the end at each correction. */
export function reshape(input: HTMLInputElement | HTMLTextAreaElement, mask: (typed: string) => string): string {
  const { value: typed, selectionStart } = input;
  const masked = mask(typed);
  if (selectionStart === null || selectionStart === typed.length) return masked;
  const digitsBefore = digitsIn(typed.slice(0, selectionStart));
  let caret = 0;
  while (caret < masked.length && digitsIn(masked.slice(0, caret)) < digitsBefore) caret++;
  input.value = masked;
  input.setSelectionRange(caret, caret);
  return masked;
}
