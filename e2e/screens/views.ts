import { LANGUAGES } from '#schema/language.ts'

export const DESKTOP = { width: 1440, height: 900 }
const SIZES = [DESKTOP, { width: 1024, height: 768 }, { width: 360, height: 740 }]

const ALL = SIZES.flatMap((size) =>
  LANGUAGES.flatMap((language) =>
    (['light', 'dark'] as const).map((scheme) => ({
      name: `${size.width}-${language}-${scheme}`,
      ...{ size, language, scheme },
    })),
  ),
)

/** The ways in which each screen is seen: all twelve, or those whose names match `VIEWS`, a regular expression. */
export const VIEWS = ALL.filter(({ name }) => new RegExp(process.env.VIEWS ?? '').test(name))
if (VIEWS.length === 0) throw new Error(`VIEWS matches none of ${ALL.map(({ name }) => name).join(', ')}`)

export const FOLDER = process.env.SCREENS_DIR || 'test-results/screens'
