import { Dto, IdField, IntField } from './fields.js';

const DEFAULT_LIMIT = 100;

@Dto()
export class LimitQueryDto {
  @IntField('The most items to give.', { min: 1, max: 1000, optional: true })
  limit: number = DEFAULT_LIMIT;
}

/** For lists in the order of their ids. */
@Dto()
export class PageQueryDto extends LimitQueryDto {
  @IdField('The `next` of the page before.', { optional: true })
  after?: string;
}

export const NEXT_PAGE = 'The `after` of the next page; null on the last.';

export interface Page<Item, Cursor = string> {
  items: Item[];
  next: Cursor | null;
}

/** Makes a page of rows that were read with a limit of one more, to see whether another follows. */
export function pageOf<Item extends { id: string }>(rows: readonly Item[], limit: number): Page<Item> {
  return { items: rows.slice(0, limit), next: rows.length > limit ? rows[limit - 1].id : null };
}
