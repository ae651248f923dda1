/** 0.075 gives [75n, -3]. */
function decimalOf(value: number): [digits: bigint, exponent: number] {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return [BigInt(whole + fraction), Number(exponent) - fraction.length];
}

/** Exact on the decimals that JSON holds: 0.07 is a multiple of 0.01, although their quotient is not whole. */
export function isMultiple(value: number, step: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(step)) return value % step === 0;
  if (!Number.isFinite(value)) return false;
  const [a, b] = [decimalOf(value), decimalOf(step)];
  const scaled = ([digits, exponent]: [bigint, number]): bigint =>
    digits * 10n ** BigInt(exponent - Math.min(a[1], b[1]));
  return scaled(a) % scaled(b) === 0n;
}
