// The calls that change one setting of a presentation. Each runs the editor's own command.

import { z } from 'zod'
import { isCategory } from '../deck/categories.ts'
import { DEFAULT_SETTINGS, type DeckSettings, melodyId, TEAM_MODES } from '../deck/settings.ts'
import { fileId, recordId } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'
import { byPresentation, type Contract, done, fails, id, onOrOff } from './contract.ts'

const teamNames = z.array(z.string().max(LIMITS.seatNameLength)).max(LIMITS.teams)

const patch = <Parts extends Partial<Contract>>(path: string, summary: string, parts: Parts) =>
  ({ method: 'PATCH', path, summary, reply: done, ...parts }) as const

// biome-ignore format: one call a line
const FIELDS = [
  ['/presentationemoji', 'emoji', 'reactions', onOrOff, 'Allow emoji reactions'],
  ['/presentationchat', 'chat', 'chat', onOrOff, 'Allow the chat'],
  ['/presentation/set-raise-hand', 'raise_hand', 'raiseHand', onOrOff, 'Allow raising a hand'],
  ['/presentationmusic', 'music', 'music', onOrOff, 'Play music'],
  ['/presentationselectmusic', 'id_music', 'melody', melodyId, 'Choose the melody'],
  ['/presentation/set-show-rating', 'show_rating', 'showRating', onOrOff, 'Show the rating at the end'],
  ['/presentationtimer', 'timer', 'countdown', onOrOff, 'Count down five seconds before a question'],
  ['/presentationconnectionmoderation', 'connection_moderation', 'waitingRoom', onOrOff, 'Admit participants from a waiting room'],
  ['/presentationrandomslide', 'random_slide', 'shuffleSlides', onOrOff, 'Shuffle the slides'],
  ['/presentation/set-single-ip', 'single_ip', 'singleIp', onOrOff, 'Allow one attempt per IP address'],
  ['/presentation/set_consider_timer', 'consider_timer', 'selfPacedTimer', onOrOff, 'Apply time limits in self-paced sessions'],
  ['/presentation/anonymous_enter', 'anonymous_enter', 'anonymous', onOrOff, 'Ask for no name or e-mail'],
  ['/presentation/set-copy-keys', 'copy_keys', 'copyKeys', onOrOff, 'Let copies of a public presentation have its right answers'],
  ['/presentation/set-qa', 'qa', 'qa', onOrOff, 'Let participants ask questions'],
  ['/presentation/set-qa-approval', 'qa_approval', 'qaApproval', onOrOff, "Hold participants' questions until they are approved"],
  ['/presentation/set-profanity-filter', 'profanity_filter', 'profanityFilter', onOrOff, 'Refuse rude names and texts'],
  ['/presentation/set-nicknames', 'nicknames', 'nicknames', onOrOff, 'Show the room made-up names'],
  ['/presentation/set-by-accuracy', 'by_accuracy', 'byAccuracy', onOrOff, 'Rank by accuracy alone'],
  ['/presentation/set-teams', 'teams', 'teams', z.enum(TEAM_MODES), 'Play in teams, of which there must be two or more'],
  ['/presentation/set-team-names', 'team_names', 'teamNames', teamNames, 'Name the teams'],
  ['/presentationselectlogo', 'id_presentation_logo', 'logo', fileId.nullable(), 'Choose the logo by its file id; null takes it away'],
] as const satisfies [path: string, field: string, setting: keyof DeckSettings, value: z.ZodType, summary: string][]

/** Each takes `{id, <field>}`, and writes the value to the deck's `setting`. */
export const SETTING_CALLS = FIELDS.map(([path, field, setting, value, summary]) => ({
  ...patch(path, summary, { body: z.object({ id }).extend({ [field]: value } as Record<string, z.ZodType>) }),
  field,
  setting,
}))

type FieldRow = (typeof FIELDS)[number]

/** The same settings in a reply. */
export const settingFields = {
  ...(Object.fromEntries(
    FIELDS.map(([, field, , value]): [string, z.ZodType] => [field, value === onOrOff ? z.boolean() : value]),
  ) as {
    [Row in FieldRow as Row[1]]: z.ZodType<DeckSettings[Row[2]], DeckSettings[Row[2]]>
  }),
  description: z.string(),
  template: z.boolean(),
}

/** A list's copy of a deck's settings may be older than some of them. */
export function settingsJson(stored: Partial<DeckSettings>) {
  const settings = { ...DEFAULT_SETTINGS, ...stored }
  const fields = Object.fromEntries(FIELDS.map(([, field, setting]) => [field, settings[setting]]))
  const { description, template } = settings
  return { ...(fields as { [Row in FieldRow as Row[1]]: DeckSettings[Row[2]] }), description, template }
}

export const setVisible = patch('/presentation/set-visible', 'Make a presentation public or private', {
  body: z.object({ id, visible: onOrOff }),
})

export const setDescription = patch('/presentation/set-description', 'Change the description', {
  query: z.object({ description: z.string().max(LIMITS.descriptionLength).default('') }),
  body: z.object({ id }),
})

export const changeCategory = patch('/presentationtemplates/categorychange', 'Change the category', {
  query: byPresentation.extend({
    id_category: z.coerce
      .number<number>(fails('category_required'))
      .refine(isCategory, fails('category_required')),
  }),
})

export const offerAsTemplate = patch('/presentation-templates/update', 'Offer a presentation as a template', {
  query: byPresentation.extend({ template: z.stringbool() }),
})

export const changeSlidesColor = patch(
  '/presentation/change-slides-color',
  "Give one slide's background and answer colours to all slides of its presentation",
  {
    body: z.object({
      id: recordId.describe("The slide's id"),
      is_result_slide: onOrOff.default(false).describe('Only to the slides that show results'),
    }),
  },
)

export const listMelodies = {
  method: 'GET',
  path: '/presentation/getmusiclist',
  summary: 'The melodies that a presentation can choose from',
  reply: z.object({ music: z.array(z.object({ id: z.int(), name: z.string() })) }),
} as const satisfies Contract

export const listLogos = {
  method: 'GET',
  path: '/presentation/getpresentationlogolist',
  summary: 'The logos of the presentations that I may edit',
  reply: z.object({ logos: z.array(z.object({ id: z.string(), url: z.string() })) }),
} as const satisfies Contract

export const listSlideSettings = {
  method: 'GET',
  path: '/presentation/slide/settings',
  summary: 'The settings of each slide, in order',
  query: byPresentation,
  reply: z.object({
    slides: z.array(
      z.object({
        id: z.string(),
        idSlideType: z.int(),
        hidden: z.boolean(),
        settings: z.record(z.string(), z.unknown()),
      }),
    ),
  }),
} as const satisfies Contract
