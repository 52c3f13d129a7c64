import { PICTURE_STYLES, type PictureStyle } from '../../drawing/index.js';
import { ChoiceField, Dto, LanguageQuery } from '../../platform/index.js';

export const StyleField = (): PropertyDecorator =>
  ChoiceField('`print` is for paper, A4 or Letter, with a legend. The default is `screen`.', PICTURE_STYLES, {
    optional: true,
  });

@Dto()
export class PictureQueryDto extends LanguageQuery {
  @StyleField()
  style?: PictureStyle;
}
