/** Works out numbers, `+ - * /` and brackets, and throws on anything else. */
export function calculate(expression: string): number {
  const tokens = expression.match(/\d+(?:\.\d+)?|\S/gu) ?? [];
  let position = 0;

  const take = (token: string): boolean => {
    if (tokens[position] !== token) return false;
    position += 1;
    return true;
  };
  const unexpected = (): Error =>
    new Error(`Syntax error: unexpected ${tokens[position] ?? "end"} in formula`);

  function factor(): number {
    if (take("-")) return -factor();
    if (take("(")) {
      const value = sum();
      if (!take(")")) throw unexpected();
      return value;
    }
    if (!/^\d/.test(tokens[position] ?? "")) throw unexpected();
    return Number(tokens[position++]);
  }

  function product(): number {
    let value = factor();
    for (;;) {
      if (take("*")) value *= factor();
      else if (take("/")) value /= factor();
      else return value;
    }
  }

  function sum(): number {
    let value = product();
    for (;;) {
      if (take("+")) value += product();
      else if (take("-")) value -= product();
      else return value;
    }
  }

  const result = sum();
  if (position < tokens.length) throw unexpected();
  if (!Number.isFinite(result)) throw new RangeError("Division by zero, or a result too large to show");
  return result;
}
