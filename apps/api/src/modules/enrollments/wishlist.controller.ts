import { Controller, Delete, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, PageQuery, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import { CourseResponse, presentCourse } from '../courses';
import { ShelfResponse } from './enrollments.responses';
import { WishlistService } from './wishlist.service';

@Controller('user')
export class WishlistController {
  constructor(private readonly wishlist: WishlistService) {}

  @Get('shelf')
  @Access('signed-in')
  @Returns(ShelfResponse)
  getMyShelf(@Caller() caller: Actor): Promise<ShelfResponse> {
    return this.wishlist.shelfOf(caller.id);
  }

  @Get('wishlist')
  @Access('signed-in')
  @ReturnsPage(CourseResponse)
  async listMyWishlist(@Caller() caller: Actor, @Query() query: PageQuery): Promise<Page<CourseResponse>> {
    return (await this.wishlist.list(caller.id, query)).map(presentCourse);
  }

  @Put('wishlist/:id')
  @Access('signed-in')
  @Returns(ShelfResponse)
  async addToWishlist(@Caller() caller: Actor, @IdParam() courseId: number): Promise<ShelfResponse> {
    await this.wishlist.add(caller.id, courseId);
    return this.wishlist.shelfOf(caller.id);
  }

  @Delete('wishlist/:id')
  @Access('signed-in')
  @Returns(ShelfResponse)
  async removeFromWishlist(@Caller() caller: Actor, @IdParam() courseId: number): Promise<ShelfResponse> {
    await this.wishlist.remove(caller.id, courseId);
    return this.wishlist.shelfOf(caller.id);
  }
}
