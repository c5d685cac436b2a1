import { Body, Controller, Delete, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, EditsService, IdParam, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import { presentReview, ReviewResponse, ReviewStatsResponse } from './reviews.responses';
import { ReplyToReviewRequest, TaughtReviewsQuery } from './reviews.requests';
import { ReviewListsService } from './review-lists.service';
import { ReviewsService } from './reviews.service';

@Controller('teacher/reviews')
export class TeacherReviewsController {
  constructor(
    private readonly reviews: ReviewsService,
    private readonly lists: ReviewListsService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('staff')
  @ReturnsPage(ReviewResponse)
  async listTaughtReviews(@Caller() teacher: Actor, @Query() query: TaughtReviewsQuery): Promise<Page<ReviewResponse>> {
    return (await this.lists.list({ builder: teacher, courseId: query.courseId }, query)).map(presentReview);
  }

  @Get('stats')
  @Access('staff')
  @Returns(ReviewStatsResponse)
  getTaughtReviewStats(@Caller() teacher: Actor): Promise<ReviewStatsResponse> {
    return this.lists.stats({ builder: teacher });
  }

  @Put(':id/reply')
  @Access('staff')
  @Returns(ReviewResponse)
  replyToReview(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: ReplyToReviewRequest,
  ): Promise<ReviewResponse> {
    return this.edits.save(body, {
      record: `review-reply:${id}`,
      read: async () => presentReview(await this.reviews.getTaught(teacher, id)),
      write: ({ reply }) => this.reviews.reply(teacher, id, reply),
    });
  }

  @Delete(':id/reply')
  @Access('staff')
  @Returns(ReviewResponse)
  async deleteReviewReply(@Caller() teacher: Actor, @IdParam() id: number): Promise<ReviewResponse> {
    return presentReview(await this.reviews.reply(teacher, id, null));
  }
}
