import { isRemovable, markdownAsLine, type ReportSubject } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, type Actor } from '../../platform';
import { AccessService } from '../access';
import { TeacherDirectoryService } from '../courses';
import { fileUrl, FileUsesService, type FilePurpose } from '../media';
import { LessonPost, LessonQuestionsService } from '../messages';
import { Review, ReviewsService } from '../reviews';
import type { ContentReport } from './content-report.entity';
import { moderationErrors } from './moderation.errors';

type Snapshot = Pick<ContentReport, 'courseId' | 'authorId' | 'excerpt'>;

const PICTURE_PURPOSES: Partial<Record<ReportSubject, FilePurpose>> = {
  course: 'course_picture',
  lesson_post: 'post_picture',
};

/** Finds and removes each kind of thing that can be reported, through the module that owns it. */
@Injectable()
export class ReportedContentService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly teachers: TeacherDirectoryService,
    private readonly questions: LessonQuestionsService,
    private readonly reviews: ReviewsService,
    private readonly fileUses: FileUsesService,
  ) {}

  /** Only what the reporter may see can be reported. */
  async snapshot(reporter: Actor, subject: ReportSubject, id: number): Promise<Snapshot> {
    if (subject === 'course') {
      const { teacherId, descriptionAr, description } = await this.access.requireCoursePage(reporter, id);
      return { courseId: id, authorId: teacherId, excerpt: descriptionAr ?? description ?? '' };
    }
    if (subject === 'teacher') {
      const { bio, qualifications } = await this.teachers.get(id);
      return { courseId: null, authorId: id, excerpt: [bio, qualifications].filter(Boolean).join('\n\n') };
    }
    if (subject === 'lesson_post') {
      const { lesson, userId, content, format } = await this.questions.get(reporter, id);
      return {
        courseId: lesson.courseId,
        authorId: userId,
        excerpt: format === 'markdown' ? markdownAsLine(content) : content,
      };
    }
    const review = await this.database.tx.findOneBy(Review, { id });
    if (!review) throw moderationErrors.NOTHING_TO_REPORT();
    const { courseId, userId, comment, reply } = review;
    const { teacherId } = await this.access.requireCoursePage(reporter, courseId);
    if (subject === 'review') return { courseId, authorId: userId, excerpt: comment ?? '' };
    if (reply === null) throw moderationErrors.NOTHING_TO_REPORT();
    return { courseId, authorId: teacherId, excerpt: reply };
  }

  /** By report, the pictures that its subject holds now. A report keeps no copy, so a deleted photo is gone for good. */
  async picturesOf(reports: ContentReport[]): Promise<Map<number, string[]>> {
    const pictures = new Map<number, string[]>();
    for (const [subject, purpose] of Object.entries(PICTURE_PURPOSES)) {
      const ofSubject = reports.filter((report) => report.subject === subject);
      const uses = await this.fileUses.listUses(
        purpose,
        ofSubject.map(({ subjectId }) => subjectId),
      );
      for (const { id, subjectId } of ofSubject)
        pictures.set(
          id,
          uses.filter((use) => use.subjectId === subjectId).map(({ file }) => fileUrl(file)),
        );
    }
    return pictures;
  }

  /** What its author has already deleted needs nothing more. */
  async remove(admin: Actor, { subject, subjectId: id }: ContentReport): Promise<void> {
    if (!isRemovable(subject)) throw moderationErrors.NOT_REMOVABLE();
    if (subject === 'lesson_post') {
      if (await this.database.tx.existsBy(LessonPost, { id })) await this.questions.remove(admin, id);
    } else if (subject === 'review_reply') await this.reviews.removeReply(id);
    else {
      const review = await this.database.tx.findOneBy(Review, { id });
      if (review) await this.reviews.remove(review.userId, review.courseId);
    }
  }
}
