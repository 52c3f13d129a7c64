import { Body, Controller, Delete, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentCaller, type PlayerCaller } from '../../access/index.js';
import { Operation } from '../../platform/index.js';
import { PlayerTokenDto } from '../player.dto.js';
import { RenewTokenDto } from './device.dto.js';
import { DevicesService } from './devices.service.js';

@ApiTags('players')
@Controller('players/me')
export class DevicesController {
  constructor(private readonly devices: DevicesService) {}

  @Post('token')
  @Operation({
    summary: 'Get a new token',
    description:
      'When the new one is first used, the old one stops working, and so do all your others unless you keep them.',
    token: 'player',
    body: { type: RenewTokenDto, optional: true, examples: { 'For this device only': { keepOthers: true } } },
    answer: PlayerTokenDto,
  })
  renewToken(@CurrentCaller() me: PlayerCaller, @Body() options: RenewTokenDto): Promise<PlayerTokenDto> {
    return this.devices.renewToken(me, options);
  }

  @Delete('token')
  @Operation({
    summary: 'Sign out: end the token that you send',
    description: 'With no other token and no confirmed address, there is no way back in.',
    token: 'player',
    status: 204,
  })
  signOut(@CurrentCaller() me: PlayerCaller): Promise<void> {
    return this.devices.signOut(me);
  }

  @Delete('other-tokens')
  @Operation({ summary: 'Sign out all your other devices', token: 'player', status: 204 })
  signOutOthers(@CurrentCaller() me: PlayerCaller): Promise<void> {
    return this.devices.signOutOthers(me);
  }
}
