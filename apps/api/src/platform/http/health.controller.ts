import { Controller, Get } from '@nestjs/common';
import { Access, OpenDuringMaintenance } from '../access/access';
import { DatabaseService } from '../database/database.service';
import { commonErrors } from '../errors/common-errors';
import { Output, Returns } from './output';

class HealthResponse {
  @Output() status!: string;
}

@Controller('health')
export class HealthController {
  constructor(private readonly database: DatabaseService) {}

  @Get()
  @Access('anyone')
  @OpenDuringMaintenance()
  @Returns(HealthResponse)
  async getHealth(): Promise<HealthResponse> {
    await this.database.rows('SELECT 1').catch(() => {
      throw commonErrors.DATABASE_UNAVAILABLE();
    });
    return { status: 'ok' };
  }
}
