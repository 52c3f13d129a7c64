/** The names of the tables in which any row holds this text. */
export async function tablesHolding(service, text) {
  const tables = await service.sql(
    'SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()',
  );
  const found = [];
  for (const { name } of tables) {
    const rows = await service.sql(`SELECT 1 FROM "${name}" t WHERE t::text ILIKE $1`, `%${text}%`);
    if (rows.length > 0) found.push(name);
  }
  return found.sort();
}
