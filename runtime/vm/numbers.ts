/** Inside an expression, a whole number too large for a double is a bigint, so that it loses no digit. */
export type Numeric = number | bigint;

/** Drops the noise of binary fractions, so that 0.1 + 0.2 is 0.3. */
export function tidyNumber(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(12));
}

function isWhole(value: Numeric): boolean {
  return typeof value === "bigint" || Number.isInteger(value);
}

/** Whether `rough`, which was worked out from `a` and `b` in doubles, may have lost digits. */
function needsDigits(a: Numeric, b: Numeric, rough: number): boolean {
  const isLarge = typeof a === "bigint" || typeof b === "bigint" || Math.abs(rough) > Number.MAX_SAFE_INTEGER;
  return isLarge && isWhole(a) && isWhole(b);
}

/** Each number has one form, so that `===` compares them. */
function narrow(value: bigint): Numeric {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function add(a: Numeric, b: Numeric): Numeric {
  const rough = Number(a) + Number(b);
  return needsDigits(a, b, rough) ? narrow(BigInt(a) + BigInt(b)) : tidyNumber(rough);
}

export function subtract(a: Numeric, b: Numeric): Numeric {
  const rough = Number(a) - Number(b);
  return needsDigits(a, b, rough) ? narrow(BigInt(a) - BigInt(b)) : tidyNumber(rough);
}

export function multiply(a: Numeric, b: Numeric): Numeric {
  const rough = Number(a) * Number(b);
  return needsDigits(a, b, rough) ? narrow(BigInt(a) * BigInt(b)) : tidyNumber(rough);
}

/** Rounds toward zero. */
export function quotient(a: Numeric, b: Numeric): Numeric {
  const rough = Math.trunc(Number(a) / Number(b)) + 0;
  return needsDigits(a, b, rough) ? narrow(BigInt(a) / BigInt(b)) : rough;
}

export function remainder(a: Numeric, b: Numeric): Numeric {
  const rough = Number(a) % Number(b);
  return needsDigits(a, b, rough) ? narrow(BigInt(a) % BigInt(b)) : tidyNumber(rough);
}
