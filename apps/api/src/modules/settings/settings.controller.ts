import { Controller, Get } from '@nestjs/common';
import { Access, Config, OpenDuringMaintenance, Returns } from '../../platform';
import { presentPublicSettings, PublicSettingsResponse } from './settings.responses';
import { SettingsService } from './settings.service';

@Controller('settings')
export class SettingsController {
  constructor(
    private readonly settings: SettingsService,
    private readonly config: Config,
  ) {}

  @Get('public')
  @Access('anyone')
  @OpenDuringMaintenance()
  @Returns(PublicSettingsResponse)
  async getPublicSettings(): Promise<PublicSettingsResponse> {
    return presentPublicSettings(await this.settings.get(), this.config);
  }
}
