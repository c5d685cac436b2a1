import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { Access, Caller, EditsService, IdParam, Returns, ReturnsCreated, type Actor } from '../../../platform';
import { presentServiceType, ServiceTypeResponse } from '../services.responses';
import { SaveServiceTypeRequest, UpdateServiceTypeRequest } from '../services.requests';
import { ServiceTypesService } from './service-types.service';

@Controller('admin/service-types')
export class AdminServiceTypesController {
  constructor(
    private readonly types: ServiceTypesService,
    private readonly edits: EditsService,
  ) {}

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
  updateServiceType(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: UpdateServiceTypeRequest,
  ): Promise<ServiceTypeResponse> {
    return this.edits.save(body, {
      record: `service-type:${id}`,
      read: async () => presentServiceType(await this.types.get(id)),
      write: (details) => this.types.save(admin, id, details),
    });
  }
}
