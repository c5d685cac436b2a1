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

@Controller('admin/coupons')
export class AdminCouponsController {
  constructor(private readonly coupons: CouponsService) {}

  @Get()
  @Access('admin')
  @ReturnsPage(CouponResponse)
  listAllCoupons(@Caller() admin: Actor, @Query() query: DatedSearchQuery): Promise<Page<CouponResponse>> {
    return this.coupons.list(admin, query);
  }

  @Post()
  @Access('admin')
  @ReturnsCreated(CouponResponse)
  createCoupon(@Caller() admin: Actor, @Body() body: CreateCouponRequest): Promise<CouponResponse> {
    return this.coupons.create(admin, body);
  }

  @Put(':id')
  @Access('admin')
  @Returns(CouponResponse)
  updateCoupon(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() { isActive }: UpdateCouponRequest,
  ): Promise<CouponResponse> {
    return this.coupons.setActive(admin, id, isActive);
  }
}
