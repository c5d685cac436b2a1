import { MAX_QUESTIONS, QUESTION_FILE_MB } from '@mirqat/domain';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  CallerAsReader,
  IdParam,
  ReceivesUpload,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  Upload,
  type Actor,
  type Page,
  type RateLimit,
  type Reader,
  type ReceivedFile,
} from '../../platform';
import { CreateQuizRequest, quizChangesFrom, QuizListQuery, UpdateQuizRequest } from './quizzes.requests';
import { ImportedQuestionsResponse, ManagedQuizResponse, presentImport } from './quizzes.responses';
import { QuizAuthoringService } from './quiz-authoring.service';
import { QuizzesService } from './quizzes.service';
import { QuestionFilesService } from './transfer/question-files.service';

/** An import takes no quota, so nothing else bounds the parsing that one teacher can ask for. */
const IMPORTS: RateLimit = { name: 'question-imports', attempts: 300, perSeconds: 10 * 60 };

@Controller('teacher/quizzes')
export class TeacherQuizzesController {
  constructor(
    private readonly quizzes: QuizzesService,
    private readonly authoring: QuizAuthoringService,
    private readonly files: QuestionFilesService,
  ) {}

  @Get()
  @Access('staff')
  @ReturnsPage(ManagedQuizResponse)
  listTaughtQuizzes(@Caller() teacher: Actor, @Query() query: QuizListQuery): Promise<Page<ManagedQuizResponse>> {
    return this.quizzes.listTaught(teacher, query);
  }

  @Post()
  @Access('staff')
  @ReturnsCreated(ManagedQuizResponse)
  async createQuiz(@Caller() teacher: Actor, @Body() body: CreateQuizRequest): Promise<ManagedQuizResponse> {
    return this.quizzes.asManaged(await this.authoring.create(teacher, body.courseId, quizChangesFrom(body)));
  }

  /** Reads Word, Aiken, GIFT, Moodle XML, CSV or xlsx, and saves nothing. */
  @Post('import')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: QUESTION_FILE_MB, rate: IMPORTS })
  @Returns(ImportedQuestionsResponse)
  async importQuestions(
    @Upload() file: ReceivedFile | null,
    @CallerAsReader() reader: Reader,
  ): Promise<ImportedQuestionsResponse> {
    const imported = await this.files.read(file, { max: MAX_QUESTIONS, refusesPictures: true });
    return presentImport(imported, reader);
  }

  @Get(':id')
  @Access('staff')
  @Returns(ManagedQuizResponse)
  async getTaughtQuiz(@Caller() teacher: Actor, @IdParam() id: number): Promise<ManagedQuizResponse> {
    return this.quizzes.asManaged(await this.quizzes.getStaffed(teacher, id));
  }

  @Put(':id')
  @Access('staff')
  @Returns(ManagedQuizResponse)
  updateQuiz(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateQuizRequest,
  ): Promise<ManagedQuizResponse> {
    return this.authoring.edit(teacher, id, body);
  }

  @Delete(':id')
  @Access('staff')
  @ReturnsNothing()
  deleteQuiz(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.authoring.remove(teacher, id);
  }
}
