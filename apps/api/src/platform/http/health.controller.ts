import { Controller, Get } from '@nestjs/common';
import { Access, OpenDuringMaintenance } from '../access/access';
import { DatabaseService } from '../database/database.service';
import { commonErrors } from '../errors/common-errors';
import { HealthResponse } from './health.responses';
import { Returns } from './output';

@Controller('health')
export class HealthController {
  constructor(private readonly database: DatabaseService) {}

  @Get()
  @Access('anyone')
  @OpenDuringMaintenance()
  @Returns(HealthResponse)
  async getHealth(): Promise<HealthResponse> {
    await this.database.ping().catch(() => {
      throw commonErrors.DATABASE_UNAVAILABLE();
    });
    return { status: 'ok' };
  }
}
