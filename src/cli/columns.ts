/** Rows of text as aligned columns. */
export function columns(rows: string[][], indent = ''): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string => indent + row.map((text, column) => text.padEnd(widthOf(column))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
