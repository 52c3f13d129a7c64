import { Body, Controller, Delete, Param, Patch, Post } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { CurrentCaller, type Caller, type PlayerCaller } from '../../access/index.js';
import { Operation } from '../../platform/index.js';
import { GameDto } from '../model/game.dto.js';
import { ResignDto, UpdateSeatDto } from './seat-input.dto.js';
import { SeatsService } from './seats.service.js';

const WHILE_WAITING = ['not-found', 'game-already-started', 'game-over'] as const;
const ApiSeatParam = (): MethodDecorator => ApiParam({ name: 'seat', type: 'integer' });

@ApiTags('seats')
@Controller('games/:id')
export class SeatsController {
  constructor(private readonly seats: SeatsService) {}

  @Post('join')
  @Operation({
    summary: 'Take the first open seat',
    token: 'player',
    body: 'none',
    answer: GameDto,
    problems: [...WHILE_WAITING, 'seat-unavailable'],
  })
  joinGame(@Param('id') id: string, @CurrentCaller() player: PlayerCaller): Promise<GameDto> {
    return this.seats.join(id, player);
  }

  @Post('accept')
  @Operation({
    summary: 'Accept an invitation',
    token: 'any',
    body: 'none',
    answer: GameDto,
    problems: WHILE_WAITING,
  })
  acceptSeat(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<GameDto> {
    return this.seats.accept(id, caller);
  }

  @Post('decline')
  @Operation({
    summary: 'Give up a seat before the start',
    description: 'The seat becomes open.',
    token: 'any',
    body: 'none',
    answer: GameDto,
    problems: WHILE_WAITING,
  })
  declineSeat(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<GameDto> {
    return this.seats.decline(id, caller);
  }

  @Post('resign')
  @Operation({
    summary: 'Leave a game in play',
    token: 'any',
    body: {
      type: ResignDto,
      optional: true,
      examples: { 'Your only seat': {}, 'One of several': { seat: 1 } },
    },
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-not-started', 'game-over', 'seat-unavailable'],
  })
  resignSeat(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @Body() input: ResignDto,
  ): Promise<GameDto> {
    return this.seats.resign(id, caller, input);
  }

  @Patch('seats/:seat')
  @ApiSeatParam()
  @Operation({
    summary: 'Set autopilot or a character, seat or rename a guest, or mend an address',
    description:
      'A mended invitation is mailed again, and its old link stops working. The answer that gives an open seat to a guest has their `token`.',
    token: 'any',
    body: {
      type: UpdateSeatDto,
      examples: {
        Autopilot: { autopilot: true },
        'Mend a typo': { name: 'Gran', email: 'gran@example.org' },
      },
    },
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-over', 'seat-unavailable', 'quota-exceeded'],
  })
  updateSeat(
    @Param('id') id: string,
    @Param('seat') seat: string,
    @CurrentCaller() caller: Caller,
    @Body() changes: UpdateSeatDto,
  ): Promise<GameDto> {
    return this.seats.update(id, seat, caller, changes);
  }

  @Post('seats/:seat/link')
  @ApiSeatParam()
  @Operation({
    summary: "Replace a seat's link, as the host",
    description:
      "A guest's new `token` is in the answer; a seat that plays by mail is sent its new link. The old one stops working.",
    token: 'any',
    body: 'none',
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-over', 'seat-unavailable', 'quota-exceeded'],
  })
  renewSeatLink(
    @Param('id') id: string,
    @Param('seat') seat: string,
    @CurrentCaller() caller: Caller,
  ): Promise<GameDto> {
    return this.seats.renewLink(id, seat, caller);
  }

  @Delete('seats/:seat')
  @ApiSeatParam()
  @Operation({
    summary: "Resign, and erase your seat's name and address",
    description: 'Before the start the seat becomes open, and the host may open any seat in this way.',
    token: 'any',
    status: 204,
    problems: ['not-found', 'game-managed'],
  })
  eraseSeat(
    @Param('id') id: string,
    @Param('seat') seat: string,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    return this.seats.erase(id, seat, caller);
  }
}
