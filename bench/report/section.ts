interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** One table of a report, with the figures behind it. */
export interface Section extends Table {
  /** Its key in the JSON, and its marker in the docs. */
  readonly name: string;
  readonly title: string;
  readonly notes?: readonly string[];
  readonly data: unknown;
  /** An SVG picture of the table. */
  readonly chart?: string;
}

/** Three significant digits, or a dash for a figure that was not taken. */
export function figure(value: number | undefined, unit = ""): string {
  if (value === undefined) return "-";
  const tiny = value !== 0 && Math.abs(value) < 1e-4;
  const digits = Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 };
  return (tiny ? value.toExponential(1) : value.toLocaleString("en", digits)) + unit;
}

export function verdict(met: boolean | undefined): string {
  if (met === undefined) return "-";
  return met ? "met" : "MISSED";
}

/** Markdown, padded so that it also reads well in a terminal. Columns of figures are set to the right. */
function formatTable({ columns, rows }: Table): string {
  const widths = columns.map((title, i) => Math.max(3, title.length, ...rows.map((row) => row[i].length)));
  const numeric = columns.map(
    (_, i) => i > 0 && rows.every((row) => /^(-|[\d.,e-]+( ?\S+)?|leaks|failed|)$/.test(row[i])),
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, i) => (numeric[i] ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join(" | ")} |`;
  const rule = widths.map((width, i) => "-".repeat(width - 1) + (numeric[i] ? ":" : "-"));
  return [columns, rule, ...rows].map(line).join("\n");
}

export function formatSection(section: Section): string {
  return [formatTable(section), ...(section.notes ?? [])].join("\n\n");
}
