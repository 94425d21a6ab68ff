import { Column, eq, is, sql } from 'drizzle-orm';
import type { SelectResultFields } from 'drizzle-orm/query-builders/select.types';
import type { SelectedFieldsFlat, SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { statement, type Database } from './database.ts';

/**
 * Reads one row, for the queries that every press makes. Drizzle's own reading works out each
 * column's decoder again for every row, and makes a wide row an object that is slow to read and copy.
 */
export function rowByKey<Fields extends SelectedFieldsFlat>(
  table: SQLiteTable,
  fields: Fields,
  key: SQLiteColumn,
): (db: Database) => (key: string | number) => SelectResultFields<Fields> | undefined {
  const columns = Object.entries(fields).map(([name, field]) => ({
    name,
    column: is(field, Column) ? field : undefined,
  }));
  const blank = Object.fromEntries<unknown>(columns.map(({ name }) => [name, null]));
  return statement((db) => {
    const query = db
      .select(fields as SelectedFieldsFlat)
      .from(table)
      .where(eq(key, sql.placeholder('key')));
    const select = db.$client.prepare<unknown[], unknown[]>(query.toSQL().sql).raw();
    return (value) => {
      const values = select.get(value);
      if (!values) return undefined;
      const row = { ...blank };
      columns.forEach(({ name, column }, i) => {
        if (values[i] !== null)
          row[name] = column ? column.mapFromDriverValue(values[i]) : values[i];
      });
      return row as SelectResultFields<Fields>;
    };
  });
}
