import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { LedgerReports } from './ledger-reports.service';
import { LedgerService } from './ledger.service';

@Module({
  imports: [SettingsModule],
  providers: [LedgerService, LedgerReports],
  exports: [LedgerService, LedgerReports],
})
export class LedgerModule {}
