import type { Language } from './language.ts';

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Numbers {
  number(value: number, decimals?: number): string;
  /** Takes a share from 0 to 1. */
  percent(share: number, decimals?: number): string;
  /** A percentage that is whole where that loses nothing, and never 0% or 100% unless it is. */
  chance(share: number): string;
  /** A whole percentage, unless that would pass for all or none. */
  rate(share: number): string;
  /** Picks the form that suits the count, and puts the count where it has `#`. */
  plural(count: number, forms: PluralForms): string;
}

/** Numbers as the language writes them. Formatters are slow to make, so each is made at its first use and kept. */
export function numbersIn(language: Language): Numbers {
  const formats = new Map<string, Intl.NumberFormat>();
  let plurals: Intl.PluralRules | undefined;

  function format(style: 'decimal' | 'percent', value: number, decimals: number): string {
    const options = { style, minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const formatter = formats.get(style + decimals) ?? new Intl.NumberFormat(language, options);
    formats.set(style + decimals, formatter);
    return formatter.format(value);
  }

  function chance(share: number): string {
    if (share > 0 && share < 0.001) return `<${format('percent', 0.001, 1)}`;
    if (share < 1 && share > 0.999) return `>${format('percent', 0.999, 1)}`;
    return format('percent', share, Math.round(share * 1000) % 10 === 0 ? 0 : 1);
  }

  return {
    number: (value, decimals = 0) => format('decimal', value, decimals),
    percent: (share, decimals = 0) => format('percent', share, decimals),
    chance,
    rate: (share) => (share < 0.005 || share >= 0.995 ? chance(share) : format('percent', share, 0)),
    plural(count, forms) {
      plurals ??= new Intl.PluralRules(language);
      return (forms[plurals.select(count)] ?? forms.other).replace('#', format('decimal', count, 0));
    },
  };
}
