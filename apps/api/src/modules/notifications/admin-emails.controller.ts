import { Controller, Get, Query } from '@nestjs/common';
import { Access, ReturnsPage, type Page } from '../../platform';
import { EmailListQuery } from './emails.requests';
import { EmailResponse, presentEmail } from './notifications.responses';
import { EmailsService } from './emails.service';

@Controller('admin/emails')
export class AdminEmailsController {
  constructor(private readonly emails: EmailsService) {}

  @Get()
  @Access('admin')
  @ReturnsPage(EmailResponse)
  async listEmails(@Query() query: EmailListQuery): Promise<Page<EmailResponse>> {
    return (await this.emails.list(query)).map(presentEmail);
  }
}
