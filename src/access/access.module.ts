import { Global, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { Gate } from './gate.js';
import { TokenRepository } from './token.repository.js';

@Global()
@Module({
  providers: [Gate, TokenRepository, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [Gate, TokenRepository],
})
export class AccessModule {}
