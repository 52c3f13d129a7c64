import { StyleField } from '../../boards/index.js';
import type { PictureStyle } from '../../drawing/index.js';
import { Dto, LanguageField } from '../../platform/index.js';
import type { Language } from '../../words/index.js';
import { AtTurnQueryDto } from '../history/history.dto.js';

@Dto()
export class GamePictureQueryDto extends AtTurnQueryDto {
  @StyleField()
  style?: PictureStyle;

  @LanguageField() language?: Language;
}
