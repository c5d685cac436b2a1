import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  PageQuery,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { CoursesService } from '../../courses';
import { CreateIntakeRequest, MoveStudentRequest, ReleaseRequest, UpdateIntakeRequest } from '../intakes.requests';
import {
  ManagedIntakeResponse,
  presentManagedIntake,
  presentWaiter,
  ReleaseResponse,
  WaiterResponse,
} from '../intakes.responses';
import { SeatsService } from '../seats/seats.service';
import { WaitingListService } from '../waiting/waiting-list.service';
import { IntakesService } from './intakes.service';
import { ReleasesService } from './releases.service';

@Controller('teacher')
export class TeacherIntakesController {
  constructor(
    private readonly courses: CoursesService,
    private readonly intakes: IntakesService,
    private readonly releases: ReleasesService,
    private readonly seats: SeatsService,
    private readonly waiting: WaitingListService,
    private readonly edits: EditsService,
  ) {}

  /** All of them, by their first day. */
  @Get('courses/:id/intakes')
  @Access('staff')
  @Returns([ManagedIntakeResponse])
  async listManagedIntakes(@Caller() member: Actor, @IdParam() id: number): Promise<ManagedIntakeResponse[]> {
    const seating = await this.seats.seatingOf(await this.courses.getStaffed(member, id));
    return seating.intakes.map((intake) => presentManagedIntake(intake, seating));
  }

  @Post('courses/:id/intakes')
  @Access('staff')
  @ReturnsCreated(ManagedIntakeResponse)
  async createIntake(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: CreateIntakeRequest,
  ): Promise<ManagedIntakeResponse> {
    return this.present(teacher, await this.intakes.create(teacher, id, body));
  }

  @Put('intakes/:id')
  @Access('staff')
  @Returns(ManagedIntakeResponse)
  updateIntake(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateIntakeRequest,
  ): Promise<ManagedIntakeResponse> {
    return this.edits.save(body, {
      record: `intake:${id}`,
      read: () => this.present(teacher, id),
      write: (changes) => this.intakes.update(teacher, id, changes),
    });
  }

  @Delete('intakes/:id')
  @Access('staff')
  @ReturnsNothing()
  deleteIntake(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.intakes.remove(teacher, id);
  }

  /** Every item that can have a release date, in the curriculum's order. */
  @Get('intakes/:id/releases')
  @Access('staff')
  @Returns([ReleaseResponse])
  async listReleases(@Caller() member: Actor, @IdParam() id: number): Promise<ReleaseResponse[]> {
    return this.releases.listOf((await this.intakes.getStaffed(member, id)).intake);
  }

  @Put('intakes/:id/releases/:itemId')
  @Access('staff')
  @Returns(ReleaseResponse)
  updateRelease(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @IdParam('itemId') itemId: number,
    @Body() body: ReleaseRequest,
  ): Promise<ReleaseResponse> {
    return this.edits.save(body, {
      record: `intake:${id}`,
      read: () => this.releases.getTaught(teacher, id, itemId),
      write: ({ opensAt }) => this.releases.set(teacher, id, itemId, opensAt),
    });
  }

  @Get('intakes/:id/waiting-list')
  @Access('staff')
  @ReturnsPage(WaiterResponse)
  async listWaiters(
    @Caller() member: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<WaiterResponse>> {
    await this.intakes.getStaffed(member, id);
    return (await this.waiting.listOf(id, query)).map(presentWaiter);
  }

  /** Moves one of the course's students into this intake. Repeating it changes nothing. */
  @Post('intakes/:id/students/:userId')
  @Access('staff')
  @ReturnsNothing()
  moveStudent(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
    @Body() body: MoveStudentRequest,
  ): Promise<void> {
    return this.intakes.moveInto(teacher, id, userId, body.addsSeat);
  }

  private async present(teacher: Actor, id: number): Promise<ManagedIntakeResponse> {
    const { intake, seating } = await this.intakes.lockTaught(teacher, id);
    return presentManagedIntake(intake, seating);
  }
}
