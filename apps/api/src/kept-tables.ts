// The tables that triggers keep. Migrations make them and only triggers write to them; these classes give them types.
import type { CourseLevel, CourseStatus, MinorUnits, PriceBand } from '@mirqat/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';

const KeptTable = (name: string): ClassDecorator => Entity(name, { synchronize: false });

/** In a table of totals, one key may have several rows, which a reader adds up. */
abstract class Total {
  @PrimaryColumn('bigint') id!: number;
}

@KeptTable('row_counts')
class RowCount extends Total {
  @Column('text') list!: string;
  @Column('text') kind!: string;
  @Column('text') state!: string;
  @Column('bigint') count!: number;
}

@KeptTable('course_counts')
class CourseCount extends Total {
  @Column('text') status!: CourseStatus;
  @Column('int') categoryId!: number;
  @Column('text') level!: CourseLevel;
  @Column('text') priceBand!: PriceBand;
  @Column('bigint') count!: number;
  @Column('bigint') prices!: MinorUnits;
  @Column('bigint') discounted!: number;
}

@KeptTable('teacher_totals')
class TeacherTotal extends Total {
  @Column('int') teacherId!: number;
  @Column('bigint') courses!: number;
  @Column('bigint') enrollments!: number;
  @Column('bigint') reviews!: number;
  @Column('bigint') stars!: number;
}

@KeptTable('site_hours')
class SiteHour extends Total {
  @Column('timestamptz') hour!: Date;
  @Column('bigint') users!: number;
  @Column('bigint') courses!: number;
  @Column('bigint') enrollments!: number;
  @Column('bigint') completions!: number;
}

@KeptTable('ledger_hours')
class LedgerHour extends Total {
  @Column('timestamptz') hour!: Date;
  @Column('bigint') payments!: number;
  @Column('bigint') sales!: MinorUnits;
  @Column('bigint') refunds!: MinorUnits;
  @Column('bigint') teacherShare!: MinorUnits;
  @Column('bigint') taxedSales!: MinorUnits;
  @Column('bigint') vatOnSales!: MinorUnits;
  @Column('bigint') taxedRefunds!: MinorUnits;
  @Column('bigint') vatOnRefunds!: MinorUnits;
}

@KeptTable('course_hours')
class CourseHour extends Total {
  @Column('timestamptz') hour!: Date;
  @Column('int') courseId!: number;
  @Column('bigint') enrollments!: number;
  @Column('bigint') postings!: number;
  @Column('bigint') revenue!: MinorUnits;
}

@KeptTable('course_texts')
class CourseText {
  @PrimaryColumn('int') courseId!: number;
  @Column('text') searchText!: string;
}

@KeptTable('course_words')
class CourseWord {
  @PrimaryColumn('text') word!: string;
  @PrimaryColumn('int') courseId!: number;
}

@KeptTable('course_vocabulary')
class VocabularyWord extends Total {
  @Column('text') word!: string;
  @Column('bigint') courses!: number;
}

@KeptTable('course_spellings')
class CourseSpelling {
  @PrimaryColumn('text') word!: string;
  @PrimaryColumn('int') courseId!: number;
  @Column('boolean') isInTitle!: boolean;
}

@KeptTable('course_lexicon')
class LexiconWord extends Total {
  @Column('text') word!: string;
  @Column('bigint') courses!: number;
  @Column('bigint') titles!: number;
}

export const keptTables = {
  rowCounts: RowCount,
  courseCounts: CourseCount,
  teacherTotals: TeacherTotal,
  siteHours: SiteHour,
  ledgerHours: LedgerHour,
  courseHours: CourseHour,
  courseTexts: CourseText,
  courseWords: CourseWord,
  courseVocabulary: VocabularyWord,
  courseSpellings: CourseSpelling,
  courseLexicon: LexiconWord,
};
