import {
  collapseDuplicatesTransformer,
  DataSet,
  englishDataset,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity'

/** Entries of obscenity's list that are terms of biology, history or law, or everyday words and names. */
const ORDINARY = new Set(
  `abo abeed anal anus bestiality ejaculate felch hooker incest masturbate negro orgasm orgy penis rape scat semen sex
  spastic vagina`.split(/\s+/),
)
const MISSING =
  `phuck phuk fuq fcuk biatch biotch beyotch dumbass jackass fatass smartass douchebag bellend wetback |spic[s]|
  |gook[s]| |paki[s]| raghead towelhead |stfu| |gtfo| |kys| |milf skank cocksuck shithead |mofo[s]| |btch azzhole manwhore |tosser| |fucc| |thot[s]| pussies assclown |niga[s]|`.split(
    /\s+/,
  )

const dataset = new DataSet<{ originalWord: string }>()
  .addAll(englishDataset)
  .removePhrasesIf(({ metadata }) => ORDINARY.has(metadata?.originalWord ?? ''))
  .addPhrase((phrase) => MISSING.reduce((built, word) => built.addPattern(parseRawPattern(word)), phrase))

// Its list of exceptions is left out: `isWhole` does that work, for names that no list has too.
const matcher = new RegExpMatcher({
  blacklistedTerms: dataset.build().blacklistedTerms,
  blacklistMatcherTransformers: [
    collapseDuplicatesTransformer({
      defaultThreshold: 1,
      customThresholds: new Map([...'beolsgz'].map((letter) => [letter, 2])),
    }),
  ],
})

const UNMISTAKABLE =
  /fuck|bitch(?!e\b)|(?<!s)nigg(?:er|a(?!rd))|fagg[oi]t|\bshite\b|asshole|cocksuck|blowjob|dildo|bullshit/
const BEFORE = /^(?:|mother|mutha|big|dumb|dip|horse|bat|ape|holy|fat|my|your|ur|suck(?:my|a)?|eat|mr|x+)$/
const AFTER =
  /^(?:|[sz]|e[sd]|ers?|ing?|y|ies|o|heads?|holes?|faces?|bags?|hats?|wipes?|lords?|wads?|storms?|shows?|shots?|hub|stars?|off|you|u|x+)$/
/** A rude root with an ordinary ending, and yet an ordinary word. */
const INNOCENT = new RegExp(
  `^(?:${`fu f[^uvac]?[ei]cks? cock(?:ed|er|ers|ing|y) cum(?:in|ing|mings?) titter.* tito titi.* tit(?:ed|er|ers|in) boob(?:y|ies|ed|ing) prick.+
  retard(?:ing|er|ers) chink(?:ed|ing) dick(?:ers?|y|ies|ys) assy asser fagin fagg?(?:ed|ing) nig[sz]? prn fk fuku dykes spicy
  shiit.* twatt niggard.* bich pussyfoot.* arses?y bastardy`
    .split(/\s+/)
    .join('|')})$`,
)

function isWhole(word: string, start: number, end: number): boolean {
  const rest = word.slice(end)
  // "Shitty" doubles its last letter, and "shiiiittt" stretches it.
  const ending = rest.replace(new RegExp(`^${word.charAt(end - 1)}+`), '')
  return BEFORE.test(word.slice(0, start)) && (AFTER.test(rest) || AFTER.test(ending))
}

export function hasEnglishProfanity(words: string[]): boolean {
  if (words.length === 0) return false
  const text = words.join(' ')
  if (UNMISTAKABLE.test(text)) return true
  return matcher.getAllMatches(text).some(({ startIndex, endIndex }) => {
    const from = text.lastIndexOf(' ', startIndex) + 1
    const word = text.slice(from, `${text} `.indexOf(' ', startIndex))
    const end = endIndex + 1 - from
    return (
      end <= word.length &&
      /^[a-z]+$/.test(word) &&
      !INNOCENT.test(word) &&
      isWhole(word, startIndex - from, end)
    )
  })
}
