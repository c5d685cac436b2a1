import type { ItemKind } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, Not } from 'typeorm';
import { DatabaseService, givenFields } from '../../../platform';
import { SiteCalendarService } from '../../settings';
import type { CourseCopied } from '../courses.events';
import { CoursesService } from '../courses.service';
import { Section } from '../curriculum/section.entity';
import { CourseItem } from './course-item.entity';
import { ItemOrderService, type ItemPlace } from './item-order.service';
import { hasLock, holdsCertificates, isInCourse, rulesOf, type ItemRules } from './item-rules';
import { itemErrors } from './items.errors';
import type { ItemRulesRequest } from './items.requests';

/** What an item copies from its lesson, quiz, assignment or class. */
export type ItemFacts = Pick<CourseItem, 'courseId' | 'title' | 'titleAr' | 'isPublished'> &
  Partial<Pick<CourseItem, 'isPreview' | 'startsAt' | 'endsAt' | 'intakeId'>>;

/** An absent field is kept; null clears it. */
export type ItemChanges = Partial<ItemRules> & ItemPlace;

/** All that progress and the certificate read of an item. It is empty for one that they do not read. */
function countedPart(item: CourseItem): string {
  const { kind, isRequired, isPublished, endsAt, intakeId } = item;
  const isCounted = isInCourse(item) && (isRequired || kind === 'live');
  return isCounted ? JSON.stringify([isRequired, isPublished, endsAt, intakeId]) : '';
}

/** Keeps a course's one sequence of items. Each method that writes needs the course locked. */
@Injectable()
export class ItemsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly order: ItemOrderService,
    private readonly calendar: SiteCalendarService,
  ) {}

  find(kind: ItemKind, subjectId: number): Promise<CourseItem | null> {
    return this.database.tx.findOneBy(CourseItem, { kind, subjectId });
  }

  list(courseId: number): Promise<CourseItem[]> {
    return this.database.tx.find(CourseItem, { where: { courseId }, order: { position: 'ASC' } });
  }

  async rulesFrom(request: ItemRulesRequest): Promise<ItemChanges> {
    const { sectionId, isRequired, waitsForPrevious, opensAt, opensAfterDays } = request;
    return {
      sectionId,
      isRequired,
      waitsForPrevious,
      opensAt: typeof opensAt === 'string' ? await this.calendar.firstMomentOf(opensAt) : opensAt,
      opensAfterDays: opensAfterDays === 0 ? null : opensAfterDays,
    };
  }

  /** Call it whenever the subject is saved. A new item goes last, and only a lesson is required unless told otherwise. */
  async put(kind: ItemKind, subjectId: number, facts: ItemFacts, changes: ItemChanges = {}): Promise<CourseItem> {
    const known = await this.find(kind, subjectId);
    if (known?.courseId === facts.courseId) return this.change(known, changes, facts);
    if (known) await this.remove(kind, subjectId);
    // One that comes from another course keeps its rules.
    const rules = { ...(known && rulesOf(known)), ...givenFields(changes) };
    return this.change(await this.append(kind, subjectId, facts), rules, facts);
  }

  async change(item: CourseItem, changes: ItemChanges, facts?: ItemFacts): Promise<CourseItem> {
    const { id, courseId } = item;
    const { position, sectionId, ...rules } = changes;
    const columns = givenFields({ ...facts, ...rules });
    const merged = { ...item, ...columns };
    if (merged.isPreview && hasLock(merged)) throw itemErrors.PREVIEW_CANNOT_LOCK();
    await this.database.tx.update(
      CourseItem,
      { id },
      { ...columns, wasPublished: item.wasPublished || merged.isPublished },
    );
    if (position !== undefined || sectionId !== undefined) await this.order.move(item, { position, sectionId });
    const saved = await this.database.tx.findOneByOrFail(CourseItem, { id });
    if (countedPart(saved) !== countedPart(item)) await this.courses.noteCurriculumChange(courseId);
    return saved;
  }

  /** It does nothing if the subject has no item. */
  async remove(kind: ItemKind, subjectId: number): Promise<void> {
    const item = await this.find(kind, subjectId);
    if (!item) return;
    await this.database.tx.delete(CourseItem, { id: item.id });
    await this.order.regroup(item.courseId);
    if (countedPart(item)) await this.courses.noteCurriculumChange(item.courseId);
  }

  /** Gives the copies of one kind's subjects the places and rules of their originals. */
  async copy(
    { fromId, toId, sectionIds }: CourseCopied,
    kind: ItemKind,
    subjectIds: ReadonlyMap<number, number>,
  ): Promise<void> {
    const originals = await this.database.tx.findBy(CourseItem, { courseId: fromId, kind });
    await this.database.copy(CourseItem, originals, ({ subjectId, sectionId, isPublished }) => ({
      courseId: toId,
      subjectId: subjectIds.get(subjectId),
      sectionId: sectionIds.get(sectionId ?? 0) ?? null,
      wasPublished: isPublished,
    }));
  }

  /** For a course that is archived: nobody can show its hidden items now, so the certificate would wait for ever. */
  async releaseHidden(courseId: number): Promise<void> {
    const ids = (await this.list(courseId)).filter(holdsCertificates).map(({ id }) => id);
    if (ids.length === 0) return;
    const { tx } = this.database;
    await tx.update(CourseItem, { id: In(ids) }, { wasPublished: false });
    await tx.update(CourseItem, { id: In(ids), kind: Not('lesson') }, { isRequired: false });
    await this.courses.noteCurriculumChange(courseId);
  }

  /** It starts hidden, so that publishing it is the same step as for any other item. */
  private async append(kind: ItemKind, subjectId: number, { courseId }: ItemFacts): Promise<CourseItem> {
    const { tx } = this.database;
    const section = await tx.findOne(Section, { where: { courseId }, order: { position: 'DESC' } });
    const position = ((await tx.maximum(CourseItem, 'position', { courseId })) ?? 0) + 1;
    const blank = { title: '', titleAr: '', isPublished: false, wasPublished: false, isRequired: kind === 'lesson' };
    await tx.insert(CourseItem, { ...blank, courseId, kind, subjectId, sectionId: section?.id ?? null, position });
    return tx.findOneByOrFail(CourseItem, { kind, subjectId });
  }
}
