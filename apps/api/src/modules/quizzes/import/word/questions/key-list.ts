import { Problem, toAsciiDigits } from '@mirqat/domain';
import { slice, textOf, trim, type Piece } from '../pieces';
import { wordProblems, wordWarnings } from '../word.errors';
import { bareLetter, truthOf } from './labels';
import type { Item, PaperLine } from './paper';

interface Entry {
  number: number;
  answers: Piece[][];
  explanation: Piece[][];
}

const KEY_NUMBER = /(?<=^|[\s،,;|])س?\(?(\d{1,4}) ?[)\-–.:=/]? ?/g;

/** «1- ب   2- ج   3- أ». Null unless every key is a letter, or true or false. */
export function keysIn(pieces: Piece[]): Entry[] | null {
  const found = Array.from(toAsciiDigits(textOf(pieces).slice(0, 5000)).matchAll(KEY_NUMBER));
  const entries = found.map(({ 0: label, 1: number, index }, place) => {
    const key = trim(slice(pieces, index + label.length, found[place + 1]?.index));
    return {
      number: Number(number),
      answers: [trim(slice(key, 0, textOf(key).replace(/[،,;|]$/, '').length))],
      explanation: [],
    };
  });
  const isKey = ({ answers }: Entry): boolean =>
    bareLetter(textOf(answers.flat())) !== null || truthOf(textOf(answers.flat())) !== null;
  return found[0]?.index === 0 && entries.every(isKey) ? entries : null;
}

/** The keys that a paper lists after its questions. */
export class KeyList {
  private readonly entries: Entry[] = [];

  /** False if the line is no part of the list. */
  read({ pieces, numbered, field }: PaperLine): boolean {
    const [keys, last] = [keysIn(pieces), this.entries.at(-1)];
    if (keys) this.entries.push(...keys);
    else if (numbered)
      this.entries.push({
        number: numbered.number,
        answers: numbered.rest.length > 0 ? [numbered.rest] : [],
        explanation: [],
      });
    else if (last && field?.name === 'answer') last.answers.push(field.value);
    else if (last && field?.name === 'explanation') last.explanation.push(field.value);
    else if (last && !field && last.explanation.length > 0) last.explanation.push(pieces);
    else return false;
    return true;
  }

  /** Gives each question its key, and returns warnings about keys that have no question. */
  giveTo(items: Item[]): Problem[] {
    const numbered = items.filter((item) => item.numbered);
    // Where each section counts from one again, only a list that runs exactly as the questions do can be trusted.
    const isInStep =
      numbered.length === this.entries.length &&
      numbered.every((item, index) => item.numbered?.number === this.entries[index]?.number);
    const [owners, totals] = [new Map<number | undefined, Item[]>(), new Map<number, number>()];
    for (const item of numbered)
      owners.set(item.numbered?.number, [...(owners.get(item.numbered?.number) ?? []), item]);
    for (const { number } of this.entries) totals.set(number, (totals.get(number) ?? 0) + 1);
    if (!isInStep)
      for (const [number, named] of owners) {
        const total = totals.get(number ?? 0) ?? 0;
        if (total > 0 && total + named.length > 2)
          for (const item of named) item.problem = new Problem(wordProblems.numberRepeats);
      }
    return this.entries.flatMap(({ number, answers, explanation }, index) => {
      const item = isInStep ? numbered[index] : owners.get(number)?.[0];
      if (!item) return new Problem(wordWarnings.strayKey, { number });
      for (const answer of answers) item.answers.push(answer);
      for (const line of explanation) item.explanation.push(line);
      return [];
    });
  }
}
