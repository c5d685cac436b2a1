import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  Returns,
  ReturnsNothing,
  ReturnsOrNull,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { AccessService } from '../access';
import { ReviewListsService } from './review-lists.service';
import { ReviewListQuery, WriteReviewRequest } from './reviews.requests';
import { presentReview, ReviewResponse, ReviewStatsResponse } from './reviews.responses';
import { ReviewsService } from './reviews.service';

@Controller('courses/:id/reviews')
export class ReviewsController {
  constructor(
    private readonly reviews: ReviewsService,
    private readonly lists: ReviewListsService,
    private readonly access: AccessService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('anyone')
  @ReturnsPage(ReviewResponse)
  async listCourseReviews(
    @Caller() caller: Actor | null,
    @IdParam() courseId: number,
    @Query() query: ReviewListQuery,
  ): Promise<Page<ReviewResponse>> {
    await this.access.requireCoursePage(caller, courseId);
    return (await this.lists.list({ courseId }, query)).map(presentReview);
  }

  @Get('stats')
  @Access('anyone')
  @Returns(ReviewStatsResponse)
  async getCourseReviewStats(
    @Caller() caller: Actor | null,
    @IdParam() courseId: number,
  ): Promise<ReviewStatsResponse> {
    await this.access.requireCoursePage(caller, courseId);
    return this.lists.stats({ courseId });
  }

  @Get('mine')
  @Access('signed-in')
  @ReturnsOrNull(ReviewResponse)
  async getMyReview(@Caller() caller: Actor, @IdParam() courseId: number): Promise<ReviewResponse | null> {
    const review = await this.lists.find({ userId: caller.id, courseId });
    return review && presentReview(review);
  }

  /** Writes the caller's one review of the course, or changes it. */
  @Post()
  @Access('signed-in')
  @Returns(ReviewResponse)
  writeReview(
    @Caller() caller: Actor,
    @IdParam() courseId: number,
    @Body() body: WriteReviewRequest,
  ): Promise<ReviewResponse> {
    return this.edits.save(body, {
      record: `review:${courseId}:${caller.id}`,
      read: () => this.getMyReview(caller, courseId),
      write: (changes) => this.reviews.write(caller, courseId, changes),
    });
  }

  @Delete('mine')
  @Access('signed-in')
  @ReturnsNothing()
  deleteMyReview(@Caller() caller: Actor, @IdParam() courseId: number): Promise<void> {
    return this.reviews.remove(caller.id, courseId);
  }
}
