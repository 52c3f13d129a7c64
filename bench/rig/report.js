export function quantile(values, share) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export const median = (values) => quantile(values, 0.5);

/** Three significant digits, or a whole number. */
export function figure(value) {
  return value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

export function line(label, text) {
  console.log(`  ${label.padEnd(44)} ${text}`);
}

/** One that does not hold makes the run exit with 1. */
export function verdict(holds, claim, measured) {
  if (!holds) process.exitCode = 1;
  console.log(`  ${holds ? 'met   ' : 'MISSED'} ${claim}: ${measured}`);
}

/** Runs the parts that the command line names, or all of them. One that throws does not stop the others. */
export async function runParts(parts, names, context) {
  for (const [name, part] of Object.entries(parts)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n${name}`);
    const start = performance.now();
    await part(context).catch((error) => verdict(false, 'it runs to its end', error.stack));
    console.log(`  (${Math.round((performance.now() - start) / 1000)} s)`);
  }
}
