import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Access, Caller, ReturnsCreated, ReturnsPage, type Actor, type Page } from '../../platform';
import { AccountsService, CreateUserRequest } from '../auth';
import { presentUser, UserListQuery, UserResponse, UsersService } from '../users';

@Controller('admin/users')
export class AdminUsersController {
  constructor(
    private readonly users: UsersService,
    private readonly accounts: AccountsService,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(UserResponse)
  async listUsers(@Query() query: UserListQuery): Promise<Page<UserResponse>> {
    return (await this.users.list(query)).map(presentUser);
  }

  @Post()
  @Access('admin')
  @ReturnsCreated(UserResponse)
  async createUser(@Caller() admin: Actor, @Body() body: CreateUserRequest): Promise<UserResponse> {
    return presentUser(await this.accounts.create(admin, body));
  }
}
