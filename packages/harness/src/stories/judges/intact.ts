// Only damage that can be recognised counts. Escaping, trimming, previews and transliteration are a store's own choice.

import { leavesOf, mapLeaves } from "../../json-walk.js";
import type { Answer } from "../answer.js";
import { broken, failureAmong, HOLDS, type Judgement, type Playing, perform, unknown } from "../judgement.js";
import { markersIn } from "../markers.js";
import { callsOf, type StoryCall } from "../story.js";

interface Passage {
  /** What follows the first marker in a reply, up to the second or the end of the line. */
  back: string;
  /** Whether the second marker came back. */
  isWhole: boolean;
}

/** A text to write between two markers. */
interface AwkwardText {
  cause: string;
  /** Follows "Text". */
  says: string;
  variants: readonly string[];
  isDamaged(passage: Passage): boolean;
  /** Where a cut is the damage: the text without what is blamed, since a preview may end there by chance. */
  control?(text: string): string;
}

const EMOJI = "😀".repeat(300);

export const AWKWARD_TEXTS: readonly AwkwardText[] = [
  {
    cause: "dollar",
    says: "with $& or $$ is expanded as a replacement pattern",
    variants: ["a $& b $$ c"],
    isDamaged: ({ back }) => /^ a \S.* b \$ c $/s.test(back) && !back.includes("$&"),
  },
  {
    cause: "encoding",
    says: "beyond ASCII comes back in another encoding",
    variants: ["é ü 日本"],
    isDamaged: ({ back }) => /Ã[©¼]|\ufffd|\?\?|[åæ][\u0080-\u00bf—œ]/.test(back),
  },
  {
    cause: "quote",
    says: "is cut at a quote",
    variants: ["it's cut", 'a "b" cut'],
    isDamaged: ({ back, isWhole }) => !isWhole && /^ (?:it|a ?)\\?$/.test(back),
    control: (text) => text.replace(/['"]/g, "x"),
  },
  {
    cause: "backslash",
    says: "with a backslash is read as an escape",
    variants: ["a\\tb\\nc"],
    isDamaged: ({ back }) => back.startsWith(" a\tb"),
  },
  {
    // A cut falls inside an emoji in one of the two.
    cause: "emoji",
    says: "is cut in the middle of an emoji",
    variants: [EMOJI, `a${EMOJI}`],
    isDamaged: ({ back }) => /😀(?:[\p{Cs}\ufffd]|\\ud83d(?!\\ude00))/u.test(back),
  },
];

const LONGEST_SEEN = 40;

/** Each place in a reply where the text came back, from its first marker on. */
function passagesIn(answer: Answer, text: string): Passage[] {
  const [first = "", second = ""] = markersIn(text);
  return leavesOf(answer.data() ?? answer.text)
    .flatMap((leaf) => `${leaf}`.split(first).slice(1))
    .map((rest) => ({
      isWhole: rest.includes(second),
      back: rest.split(rest.includes(second) ? second : "\n")[0] ?? "",
    }));
}

/** Whether `harmless`, written in place of `text`, is cut as early. */
async function isCutAnyway(
  playing: Playing,
  read: StoryCall,
  text: string,
  harmless: string,
  { back }: Passage,
): Promise<boolean> {
  const control = await perform(playing, ({ input }) =>
    mapLeaves(input, (leaf) => (leaf === text ? harmless : leaf)),
  );
  return passagesIn(control.answerTo(read), text).some(
    (passage) => !passage.isWhole && passage.back.length <= back.length + 1,
  );
}

export async function judgeIntact(playing: Playing, text: string): Promise<Judgement> {
  const take = await perform(playing);
  const calls = callsOf(playing.story.steps);
  const read = calls.at(-1);
  const awkward = AWKWARD_TEXTS.find(({ variants }) =>
    variants.some((variant) => text.includes(variant.slice(0, 9))),
  );
  const failure = failureAmong(take, calls);
  if (failure || !read || !awkward) return failure ?? unknown("its text is not one that this version knows");
  const passages = passagesIn(take.answerTo(read), text);
  if (passages.length === 0) return unknown("the reader does not show the text");
  const damaged = passages.find(awkward.isDamaged);
  if (
    !damaged ||
    (awkward.control && (await isCutAnyway(playing, read, text, awkward.control(text), damaged)))
  )
    return HOLDS;
  const { back } = damaged;
  const end = back.length > LONGEST_SEEN ? `…${[...back].slice(-8).join("")}` : back;
  return broken(take, `after ${markersIn(text)[0]} stands ${JSON.stringify(end.trim())}`);
}
