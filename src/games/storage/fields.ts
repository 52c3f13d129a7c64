import { compileFunction } from 'node:vm';

/** A row on its way to PostgreSQL, as JSON under its columns' names. A column that is left out is null. */
export type Row = Record<string, unknown>;

/** How one field of a model is kept in one or more columns. */
export interface Field<Value> {
  /** The columns that it writes. */
  readonly columns: readonly string[];
  /** The SQL expressions that it reads. */
  readonly selected: readonly string[];
  /** `values[at]` is the value of the first of `selected`. */
  readonly read: (values: readonly unknown[], at: number) => Value;
  readonly write: (value: Value, row: Row) => void;
}

export type Fields<Model> = { readonly [Name in keyof Model]-?: Field<Model[Name]> };

export function column<Value>(name: string, selected = name): Field<Value> {
  return {
    columns: [name],
    selected: [selected],
    read: (values, at) => values[at] as Value,
    // A null is left out, because most are null in most turns, and then cost nothing to send and parse.
    write: (value, row) => {
      if (value !== null) row[name] = value;
    },
  };
}

/** PostgreSQL makes JSON of text faster than of an enum. */
export function enumColumn<Value>(name: string): Field<Value> {
  return column(name, `${name}::text`);
}

export function timeColumn(name: string): Field<Date> {
  return converted(
    column<string>(name),
    (text) => new Date(text),
    (time) => time.toISOString(),
  );
}

/** A value that is read from other tables, and never written. */
export function computed<Value>(selected: string): Field<Value> {
  return { ...column<Value>('', selected), columns: [], write: () => undefined };
}

/** A field whose value has another shape than the one that is stored. */
export function converted<Stored, Value>(
  field: Field<Stored>,
  fromStored: (stored: Stored) => Value,
  toStored: (value: Value) => Stored,
): Field<Value> {
  return {
    ...field,
    read: (values, at) => fromStored(field.read(values, at)),
    write: (value, row) => field.write(toStored(value), row),
  };
}

/** Null whenever the field's first column is. */
export function nullable<Value>(field: Field<Value>): Field<Value | null> {
  return {
    ...field,
    read: (values, at) => (values[at] === null ? null : field.read(values, at)),
    write: (value, row) => {
      if (value !== null) field.write(value, row);
    },
  };
}

/**
 * An object, whose fields' columns stand side by side. Its two functions are compiled from the names of its fields,
 * because a loop over them would make each turn's read and write several times slower.
 */
export function group<Model>(fields: Fields<Model>): Field<Model> {
  const parts = Object.values<Field<unknown>>(fields as Fields<Row>);
  const names = Object.keys(fields);
  const offsetOf = (index: number): number =>
    parts.slice(0, index).flatMap(({ selected }) => selected).length;
  const reads = names.map((name, index) => `${name}: parts[${index}].read(values, at + ${offsetOf(index)})`);
  const writes = names.map((name, index) => `parts[${index}].write(model.${name}, row);`);
  const compile = (source: string): unknown =>
    compileFunction(`return ${source}`, ['parts']).call(null, parts);
  return {
    columns: parts.flatMap(({ columns }) => columns),
    selected: parts.flatMap(({ selected }) => selected),
    read: compile(`(values, at) => ({ ${reads.join(', ')} })`) as Field<Model>['read'],
    write: compile(`(model, row) => { ${writes.join(' ')} }`) as Field<Model>['write'],
  };
}

/** The model's columns, added to `row`. */
export function rowOf<Model>(field: Field<Model>, model: Model, row: Row = {}): Row {
  field.write(model, row);
  return row;
}
