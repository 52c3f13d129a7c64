import { Global, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Gate } from './gate.js';
import { PlayerTokensRepository } from './player-tokens.repository.js';
import { TokenRepository } from './token.repository.js';

@Global()
@Module({
  providers: [Gate, TokenRepository, PlayerTokensRepository, { provide: APP_GUARD, useExisting: Gate }],
  exports: [Gate, PlayerTokensRepository],
})
export class AccessModule {}
