import { Dto, IdField, IntField } from '../requests/fields.js';

const DEFAULT_LIMIT = 100;
/** Counted in the items of lists, such as jumps and the faces of a script. */
const PAGE_WEIGHT = 100_000;

@Dto()
export class LimitQueryDto {
  @IntField('The most items to give. A page of very large items may hold fewer.', {
    min: 1,
    max: 1000,
    optional: true,
  })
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

/** Reads a page of items that may be large, less any that `read` cannot give. After each hundred it stops early if they weigh too much, and `next` says so. */
export async function readPage<Item>(
  ids: readonly string[],
  limit: number,
  read: (id: string) => Promise<Item | null>,
  weightOf: (item: Item) => number,
): Promise<Page<Item>> {
  const items: Item[] = [];
  const wanted = Math.min(limit, ids.length);
  let reached = 0;
  for (let weight = 0; reached < wanted && weight < PAGE_WEIGHT;) {
    const some = ids.slice(reached, Math.min(reached + DEFAULT_LIMIT, wanted));
    const more = (await Promise.all(some.map(read))).filter((item) => item !== null);
    for (const item of more) weight += weightOf(item);
    items.push(...more);
    reached += some.length;
  }
  return { items, next: reached < ids.length ? ids[reached - 1] : null };
}
