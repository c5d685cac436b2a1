import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';

export class ErrorResponse {
  @ApiProperty() statusCode!: number;
  @ApiProperty({ description: 'The HTTP reason phrase' }) error!: string;
  @ApiProperty({ description: 'Stable; branch on this' }) code!: string;
  @ApiProperty({ description: 'For people: Arabic, or English with `Accept-Language: en`' }) message!: string;
  @ApiPropertyOptional({ type: 'object', additionalProperties: { type: 'string' } }) fields?: Record<string, string>;
  @ApiPropertyOptional({ type: Object, description: 'With EDITED_ELSEWHERE: the record as it is now' })
  current?: object;
}
