import { Controller, Get, Query } from '@nestjs/common';
import { Access, Caller, IdParam, PageQuery, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import { AccessService, PathService } from '../access';
import {
  CatalogueService,
  CourseResponse,
  LessonOutlineResponse,
  LessonsService,
  presentCourse,
  presentLessonOutline,
} from '../courses';
import { presentTrialLesson, TrialLessonResponse, TrialLessonsService, TrialsService } from '../trials';
import { UsersService } from '../users';
import {
  CoursePageResponse,
  presentCoursePage,
  presentStudiedLesson,
  StudiedLessonResponse,
} from './learning.responses';
import { ProgressService } from './progress.service';

/** Here rather than in `courses`, because who may see an unlisted course is a question for `access`. */
@Controller('courses/:id')
export class CoursePageController {
  constructor(
    private readonly access: AccessService,
    private readonly catalogue: CatalogueService,
    private readonly lessons: LessonsService,
    private readonly path: PathService,
    private readonly progress: ProgressService,
    private readonly trials: TrialsService,
    private readonly trialLessons: TrialLessonsService,
    private readonly users: UsersService,
  ) {}

  @Get()
  @Access('anyone')
  @Returns(CoursePageResponse)
  async getCourse(@Caller() caller: Actor | null, @IdParam() id: number): Promise<CoursePageResponse> {
    const course = await this.access.requireCoursePage(caller, id);
    return presentCoursePage(
      course,
      course.teacherId === null ? null : await this.users.findTeacherProfile(course.teacherId),
      await this.users.listActiveTeachers(course.coTeacherIds),
    );
  }

  @Get('related')
  @Access('anyone')
  @Returns([CourseResponse])
  async listRelatedCourses(@Caller() caller: Actor | null, @IdParam() id: number): Promise<CourseResponse[]> {
    return (await this.catalogue.relatedTo(await this.access.requireCoursePage(caller, id))).map(presentCourse);
  }

  @Get('outline')
  @Access('anyone')
  @ReturnsPage(LessonOutlineResponse)
  async listCourseOutline(
    @Caller() caller: Actor | null,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<LessonOutlineResponse>> {
    await this.access.requireCoursePage(caller, id);
    return (await this.lessons.listPublished(id, query)).map(presentLessonOutline);
  }

  @Get('lessons')
  @Access('signed-in')
  @ReturnsPage(StudiedLessonResponse)
  async listCourseLessons(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<StudiedLessonResponse>> {
    await this.access.requireWholeCourse(caller, id);
    const lessons = await this.lessons.listPublished(id, query);
    const progress = await this.progress.of(caller.id, lessons.items);
    return lessons.map((lesson) => presentStudiedLesson(lesson, progress.get(lesson.id)));
  }

  /** Empty unless the trial is active. */
  @Get('trial-lessons')
  @Access('signed-in')
  @Returns([TrialLessonResponse])
  async listTrialLessons(@Caller() caller: Actor, @IdParam() id: number): Promise<TrialLessonResponse[]> {
    const trial = await this.trials.find(caller.id, id);
    if (!trial || !this.trials.isActive(trial)) return [];
    const lessons = await this.trialLessons.of(trial);
    const steps = await this.path.of({ id }, caller.id, trial.startedAt);
    return lessons.map((lesson, index) =>
      presentTrialLesson(
        trial,
        index + 1,
        lesson,
        steps.find(({ kind, subjectId }) => kind === 'lesson' && subjectId === lesson.id),
      ),
    );
  }
}
