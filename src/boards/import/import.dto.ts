import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { CHAINS, EDGES, LIMITS, type Chains, type Edges } from '../../engine/index.js';
import type { ImportOptions } from '../../importing/index.js';
import {
  ChoiceField,
  CustomField,
  Dto,
  FieldErrorDto,
  FlagField,
  IntField,
  NameField,
  NestedField,
  TextField,
} from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { ValidBoardDto } from '../board.dto.js';

const optional = { optional: true };

@Dto()
export class ImportQueryDto implements ImportOptions {
  @IntField('How many cells. Overrides the file.', { ...LIMITS.size, ...optional })
  size?: number;

  @ChoiceField('What happens when a jump ends where another starts. Overrides the file.', CHAINS, optional)
  chains?: Chains;

  @ChoiceField('Where jumps may start and end. Overrides the file.', EDGES, optional)
  edges?: Edges;

  @NameField('For display. Overrides the file.', { max: LIMITS.boardName, ...optional })
  name?: string;

  @IntField('How many cells, if the file does not say. The default is 100.', { ...LIMITS.size, ...optional })
  defaultSize?: number;

  @ChoiceField('The `chains`, if the file does not say.', CHAINS, optional)
  defaultChains?: Chains;

  @ChoiceField('The `edges`, if the file does not say and no jump starts on cell 1.', EDGES, optional)
  defaultEdges?: Edges;

  @FlagField(
    'A size below the cells in use is taken as the length of a side. `false` refuses such a file instead.',
    optional,
  )
  sizeAsSide?: boolean;

  @CustomField('The encoding of a text with no byte-order mark, by its WHATWG label. The default is UTF-8.', {
    ...optional,
    schema: { type: 'string', example: 'windows-1252' },
    expected: phrase('expected-charset'),
    accepts: (label) =>
      typeof label === 'string' && ![null, 'replacement'].includes(normalizeEncoding(label)),
  })
  charset?: string;

  @FlagField('Store nothing. No token is needed then.', optional)
  dryRun?: boolean;
}

@Dto({ description: 'A board that was read from a file.' })
export class ImportedBoardDto extends ValidBoardDto {
  @TextField('Absent after a dry run.', optional)
  id?: string;

  @TextField('What was left out or decided for you.', { list: true })
  warnings!: string[];

  @NestedField('The same warnings, each with its `reason` and `params`.', FieldErrorDto, { list: true })
  doubts!: FieldErrorDto[];
}
