import type { Queries } from '../../../platform';
import type { ListedCourse } from '../courses.responses';

/** Courses with what a list shows of their teacher, category and cover. `toListedCourse` reads its rows. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Kysely infers the row from the columns.
export function listedCourses(kysely: Queries) {
  return kysely
    .selectFrom('courses')
    .leftJoin('users', 'users.id', 'courses.teacherId')
    .leftJoin('categories', 'categories.id', 'courses.categoryId')
    .leftJoin('files', 'files.id', 'courses.coverFileId')
    .select(['courses.id', 'teacherId', 'categoryId', 'coverFileId', 'coverLink'])
    .select(['title', 'titleAr', 'description', 'descriptionAr', 'requirements', 'objectives', 'targetAudience'])
    .select(['markdown', 'markdownAr', 'coTeacherIds', 'assistantIds', 'hasIntakes', 'minAttendance', 'mustWatch'])
    .select(['level', 'durationMinutes', 'durationWeeks', 'price', 'originalPrice', 'trialEnabled', 'accessTerm'])
    .select(['status', 'reviewRemarks', 'approvedAt', 'featuredRank', 'courses.createdAt', 'updatedAt'])
    .select(['lessonCount', 'lessonSeconds', 'classesEndAt', 'enrollmentCount', 'reviewCount', 'rating'])
    .select(['users.firstName', 'users.lastName', 'users.avatarUrl'])
    .select(['categories.slug', 'categories.name', 'categories.nameAr', 'files.code']);
}

type ListedRow = Awaited<ReturnType<ReturnType<typeof listedCourses>['executeTakeFirstOrThrow']>>;

/** The fields are named one by one, because V8 takes many times longer to spread so wide a row. */
export function toListedCourse(row: ListedRow): ListedCourse {
  const { teacherId, firstName, lastName, avatarUrl, categoryId, slug, name, nameAr, code } = row;
  const hasTeacher = teacherId !== null && firstName !== null && lastName !== null;
  const hasCategory = categoryId !== null && slug !== null && name !== null && nameAr !== null;
  return {
    id: row.id,
    title: row.title,
    titleAr: row.titleAr,
    description: row.description,
    descriptionAr: row.descriptionAr,
    markdown: row.markdown,
    markdownAr: row.markdownAr,
    requirements: row.requirements,
    objectives: row.objectives,
    targetAudience: row.targetAudience,
    level: row.level,
    durationMinutes: row.durationMinutes,
    durationWeeks: row.durationWeeks,
    price: row.price,
    originalPrice: row.originalPrice,
    trialEnabled: row.trialEnabled,
    accessTerm: row.accessTerm,
    hasIntakes: row.hasIntakes,
    minAttendance: row.minAttendance,
    mustWatch: row.mustWatch,
    status: row.status,
    reviewRemarks: row.reviewRemarks,
    approvedAt: row.approvedAt,
    featuredRank: row.featuredRank,
    lessonCount: row.lessonCount,
    lessonSeconds: row.lessonSeconds,
    classesEndAt: row.classesEndAt,
    enrollmentCount: row.enrollmentCount,
    reviewCount: row.reviewCount,
    rating: row.rating,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
    coverFileId: row.coverFileId,
    coverFile: code === null ? null : { code },
    coverLink: row.coverLink,
    teacherId,
    teacher: hasTeacher ? { id: teacherId, firstName, lastName, avatarUrl } : null,
    coTeacherIds: row.coTeacherIds,
    assistantIds: row.assistantIds,
    categoryId,
    category: hasCategory ? { id: categoryId, slug, name, nameAr } : null,
  };
}
