import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type Caller, type PlayerCaller } from '../../access/index.js';
import { Operation } from '../../platform/index.js';
import { PlayerTokenDto } from '../player.dto.js';
import { ConfirmationDto, MailCodeDto, RecoverDto, SignInDto } from './address.dto.js';
import { AddressesService } from './addresses.service.js';

@ApiTags('players')
@Controller('players')
export class AddressesController {
  constructor(private readonly addresses: AddressesService) {}

  @Post('confirm')
  @Operation({
    summary: 'Confirm your address, with the code that was mailed to it',
    description:
      'No token is needed. If you send yours, it can from then on list and play the seats that were invited by that address.',
    token: 'none',
    body: { type: MailCodeDto, examples: {} },
    answer: ConfirmationDto,
  })
  confirmAddress(
    @CurrentCaller() caller: Caller | null,
    @Body() { code }: MailCodeDto,
  ): Promise<ConfirmationDto> {
    return this.addresses.confirm(code, caller);
  }

  @Post('me/confirmation')
  @Operation({
    summary: 'Send the mail that confirms your address again',
    description: 'At most 3 a day go to one address, and 10 for one player. Earlier links keep working.',
    token: 'player',
    body: 'none',
    status: 202,
    problems: ['quota-exceeded'],
  })
  sendConfirmation(@CurrentCaller() me: PlayerCaller): Promise<void> {
    return this.addresses.askConfirmationAgain(me);
  }

  @Post('recover')
  @Operation({
    summary: 'Ask for a sign-in link by mail',
    description:
      'Only a confirmed address is sent one, but the answer is the same for any. After 3 requests in an hour nothing is sent, and the answer has `Retry-After`.',
    token: 'none',
    body: { type: RecoverDto, examples: { 'Your address': { email: 'ada@example.org' } } },
    status: 202,
  })
  async recoverPlayer(
    @Body() { email }: RecoverDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    const wait = await this.addresses.recover(email);
    if (wait > 0) reply.header('retry-after', wait);
  }

  @Post('sign-in')
  @Operation({
    summary: 'Trade the code of a sign-in link for a token',
    description:
      'A code works once, for 15 minutes. The token can also list and play the seats that were invited by the address.',
    token: 'none',
    body: { type: SignInDto, examples: {} },
    answer: PlayerTokenDto,
  })
  signIn(@Body() request: SignInDto): Promise<PlayerTokenDto> {
    return this.addresses.signIn(request);
  }
}
