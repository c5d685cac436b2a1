import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsCreated, type Actor } from '../../platform';
import { presentServiceType, SaveServiceTypeRequest, ServiceTypeResponse, ServiceTypes } from '../services';

@Controller('admin/service-types')
export class AdminServiceTypesController {
  constructor(private readonly types: ServiceTypes) {}

  @Get()
  @Access('admin')
  @Returns([ServiceTypeResponse])
  async listAllServiceTypes(): Promise<ServiceTypeResponse[]> {
    return (await this.types.listAll()).map(presentServiceType);
  }

  @Post()
  @Access('admin')
  @ReturnsCreated(ServiceTypeResponse)
  async createServiceType(@Caller() admin: Actor, @Body() body: SaveServiceTypeRequest): Promise<ServiceTypeResponse> {
    return presentServiceType(await this.types.save(admin, null, body));
  }

  /** Takes every field. */
  @Put(':id')
  @Access('admin')
  @Returns(ServiceTypeResponse)
  async updateServiceType(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: SaveServiceTypeRequest,
  ): Promise<ServiceTypeResponse> {
    return presentServiceType(await this.types.save(admin, id, body));
  }
}
