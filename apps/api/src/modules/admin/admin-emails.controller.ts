import { Controller, Get, Query } from '@nestjs/common';
import { Access, ReturnsPage, type Page } from '../../platform';
import { EmailListQuery, EmailResponse, EmailsService, presentEmail } from '../notifications';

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
