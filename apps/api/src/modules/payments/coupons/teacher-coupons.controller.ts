import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  DatedSearchQuery,
  IdParam,
  Returns,
  ReturnsCreated,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { CouponResponse } from './coupons.responses';
import { CouponsService } from './coupons.service';
import { CreateCouponRequest, UpdateCouponRequest } from './coupons.requests';

@Controller('teacher/coupons')
export class TeacherCouponsController {
  constructor(private readonly coupons: CouponsService) {}

  @Get()
  @Access('teacher')
  @ReturnsPage(CouponResponse)
  listMyCoupons(@Caller() teacher: Actor, @Query() query: DatedSearchQuery): Promise<Page<CouponResponse>> {
    return this.coupons.list(teacher, query);
  }

  @Post()
  @Access('teacher')
  @ReturnsCreated(CouponResponse)
  createMyCoupon(@Caller() teacher: Actor, @Body() body: CreateCouponRequest): Promise<CouponResponse> {
    return this.coupons.create(teacher, body);
  }

  @Put(':id')
  @Access('teacher')
  @Returns(CouponResponse)
  updateMyCoupon(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() { isActive }: UpdateCouponRequest,
  ): Promise<CouponResponse> {
    return this.coupons.setActive(teacher, id, isActive);
  }
}
