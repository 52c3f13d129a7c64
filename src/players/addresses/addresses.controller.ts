import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/index.js';
import { PlayerTokenDto } from '../player.dto.js';
import { ConfirmationDto, MailCodeDto, RecoverDto } from './address.dto.js';
import { AddressesService } from './addresses.service.js';

const CODE = { type: MailCodeDto, examples: {} };

@ApiTags('players')
@Controller('players')
export class AddressesController {
  constructor(private readonly addresses: AddressesService) {}

  @Post('confirm')
  @Operation({
    summary: 'Confirm your address, with the code that was mailed to it',
    token: 'none',
    body: CODE,
    answer: ConfirmationDto,
  })
  confirmAddress(@Body() { code }: MailCodeDto): Promise<ConfirmationDto> {
    return this.addresses.confirm(code);
  }

  @Post('recover')
  @Operation({
    summary: 'Ask for a sign-in link by mail',
    description:
      'Only a confirmed address is sent one, at most 3 times an hour. The answer is the same either way.',
    token: 'none',
    body: { type: RecoverDto, examples: { 'Your address': { email: 'ada@example.org' } } },
    status: 202,
  })
  recoverPlayer(@Body() { email }: RecoverDto): Promise<void> {
    return this.addresses.recover(email);
  }

  @Post('sign-in')
  @Operation({
    summary: 'Trade the code of a sign-in link for a token',
    description:
      'A code works once, for 15 minutes. The old token stops working when the new one is first used.',
    token: 'none',
    body: CODE,
    answer: PlayerTokenDto,
  })
  signIn(@Body() { code }: MailCodeDto): Promise<PlayerTokenDto> {
    return this.addresses.signIn(code);
  }
}
