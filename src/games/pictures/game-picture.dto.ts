import { StyleField } from '../../boards/pictures/picture.dto.js';
import type { PictureStyle } from '../../drawing/index.js';
import { Dto } from '../../platform/http/fields.js';
import { AtTurnQueryDto } from '../history/history.dto.js';

@Dto()
export class GamePictureQueryDto extends AtTurnQueryDto {
  @StyleField()
  style?: PictureStyle;
}
