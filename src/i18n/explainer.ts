import type { Causes, ErrorCode, FormatError } from '../formats/FormatError.ts';

/** A sentence for every cause, so that no language can miss one. */
type Sentences = { [Code in ErrorCode]: (details: Causes[Code]) => string };

interface Places {
  line(line: number, sentence: string): string;
  offset(offset: number, sentence: string): string;
  game(game: number, sentence: string): string;
}

/** Makes the function that words an error: its cause, and its place if it has one. */
export function explainer(
  sentences: Sentences,
  places: Places,
): (error: Pick<FormatError, 'code' | 'details'>) => string {
  return <Code extends ErrorCode>({ code, details }: Pick<FormatError<Code>, 'code' | 'details'>) => {
    let sentence = sentences[code](details);
    if (details.line !== undefined) sentence = places.line(details.line, sentence);
    else if (details.offset !== undefined) sentence = places.offset(details.offset, sentence);
    return details.game === undefined ? sentence : places.game(details.game, sentence);
  };
}
