import { InputError } from '../compute/errors.ts';
import { quote } from '../world/messages.ts';
import { checkNumber, type Limits, outsideLimits } from '../world/settings/setting.ts';

const NUMBER_AND_UNIT = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*(.*)$/is;
/** 1,200 is twelve hundred to some and 1.2 to others. */
const AMBIGUOUS_COMMA = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Reads a number as people type it: with a decimal point or comma, and perhaps its own unit. It never guesses. */
export function parseNumber(name: string, text: string, limits: Limits): number {
  const [, digits, unit] = NUMBER_AND_UNIT.exec(text.trim().replace('−', '-')) ?? [];
  if (!digits || (unit && unit.toLowerCase() !== limits.unit?.toLowerCase())) {
    throw outsideLimits(name, quote(text), limits);
  }
  const decimal = digits.replace(',', '.');
  if (AMBIGUOUS_COMMA.test(digits)) {
    const advice = `Write ${digits.replace(',', '')} or ${Number(decimal)}.`;
    throw new InputError(`${name} is ${digits}, which may have a decimal comma or a thousands separator. ${advice}`);
  }
  return checkNumber(name, Number(decimal), limits);
}
