import { FILE_URL_PREFIX, type Question, type QuestionUse } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { DatabaseService, isAmong, paced, type Actor } from '../../../platform';
import { BankQuestion } from '../bank/bank-question.entity';
import { isInBankOf } from '../bank/bank.service';
import type { PlacedPictures } from './import-pictures.service';
import { identityOf, withTexts } from './question-identity';

const BATCH_SIZE = 500;
const ADDRESS = new RegExp(`${FILE_URL_PREFIX}[\\w-]+`, 'g');

export interface KnownQuestion {
  saved: BankQuestion;
  /** With its pictures under the file's placeholders, so that the two can be compared. */
  asInFile: Question;
}

/** Says which of a file's questions a bank already has. */
@Injectable()
export class KnownQuestionsService {
  constructor(private readonly database: DatabaseService) {}

  /** By identity. A question is known by its words today, and by those that it was imported with. */
  async inCourse(
    courseId: number,
    identities: string[],
    pictures: PlacedPictures,
  ): Promise<Map<string, KnownQuestion>> {
    const wanted = new Set(identities);
    const known = new Map<string, KnownQuestion>();
    const withPlaceholders = (text: string): string =>
      text.replace(ADDRESS, (address) => pictures.placeholders.get(address) ?? address);
    for (let after: number | undefined = 0; after !== undefined;) {
      const batch: BankQuestion[] = await this.database.tx.find(BankQuestion, {
        where: { courseId, id: MoreThan(after) },
        order: { id: 'ASC' },
        take: BATCH_SIZE,
      });
      for await (const saved of paced(batch)) {
        const asInFile = withTexts(saved, withPlaceholders);
        for (const identity of [identityOf(asInFile), saved.importKey ?? ''])
          if (wanted.has(identity) && !known.has(identity)) known.set(identity, { saved, asInFile });
      }
      after = batch[BATCH_SIZE - 1]?.id;
    }
    return known;
  }

  /** The uses under which the teacher has imported these questions before, for any course. */
  async usesOf(teacher: Actor, identities: string[]): Promise<Map<string | null, QuestionUse[]>> {
    const imported = await this.database.kysely
      .selectFrom('bankQuestions')
      .select(['importKey', 'use'])
      .distinct()
      .where((eb) => isInBankOf(eb, teacher))
      .where((eb) => isAmong(eb.ref('importKey'), identities))
      .execute();
    const uses = new Map<string | null, QuestionUse[]>();
    for (const { importKey, use } of imported) uses.set(importKey, [...(uses.get(importKey) ?? []), use]);
    return uses;
  }
}
