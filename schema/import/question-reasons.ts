import { LIMITS } from '../plans/limits.ts'
import { TIME_LIMIT } from '../slide-types/asking.ts'
import { POINTS } from '../slide-types/scoring.ts'

export const QUESTION_SKIPS = {
  unclosed: 'A brace before or after the answers is missing',
  question_damaged: 'The XML of the question is damaged',
  question_type: 'There is no slide for this type of question',
  question_calculated: 'Calculated questions, whose numbers change each time, cannot be played',
  question_on_picture: 'Questions that are answered by dragging onto a picture cannot be played',
  question_drawing: 'Questions that are answered by drawing cannot be played',
  not_a_question: 'This text does not look like a question',
  sheet_skipped: 'This sheet has no question columns',
  no_question: 'The question has no text',
  no_key: 'The right answer is not given',
  key_unknown: 'The right answer names none of the options. Give its number, letter or text',
  not_a_number: 'The answer to a numerical question is not a number',
  picture_options:
    'The options are pictures, which are missing from the file or do not suit this type of slide',
  same_options: 'Two options read the same. In GIFT, put a backslash before an =, ~ or # in their text',
  few_options: 'The question has fewer than two options',
  many_options: `The question has more than ${LIMITS.optionsPerSlide} options`,
  many_pairs: `The question has more than ${LIMITS.pairsPerQuestion} pairs`,
  many_gaps: `The question has more than ${LIMITS.gapsPerQuestion} gaps`,
  question_long: `The question is longer than ${LIMITS.titleLength} characters`,
  option_long: `An option is longer than ${LIMITS.optionLength} characters`,
  description_long: `The text is longer than ${LIMITS.textLength} characters or ${LIMITS.paragraphsPerText} paragraphs`,
} as const

export const QUESTION_CHANGES = {
  made_poll: 'No option is marked as right, so the question became a poll',
  no_options: 'The question has neither options nor an answer, so it became a text wall',
  text_added: 'The question had no text, and got a general one. Write your own',
  explanation_long: `The explanation is longer than ${LIMITS.explanationLength} characters, so it is in the notes, and participants will not see it`,
  number_exception: 'A number that earned nothing lies within the tolerance, and now counts as right',
  partial_credit: 'Answers that earned part of the points now count as wrong. They are listed in the notes',
  wildcard: 'An * no longer stands for any text: the answer must match as a whole',
  case_ignored: 'Upper and lower case in the answer are no longer told apart',
  accepted_cut: `Some accepted answers were left out: a slide takes ${LIMITS.acceptedAnswers}, of up to ${LIMITS.optionLength} characters`,
  twins_merged: 'An option was given twice, and is shown once',
  spare_answers: 'Answers that have no pair were left out',
  pairs_split: `The pairs are spread over several slides, as one holds ${LIMITS.optionsPerSlide}`,
  gaps_split: 'Each gap became a slide of its own',
  picture_link: 'The picture is a link, and links are not downloaded. Add it in the editor',
  extra_pictures:
    'Some pictures were left out: there is room for one in a question, and one in each option of a choice',
  question_media: 'Sound, video or an attached file was left out of the question',
  formula_as_text: 'A formula is shown as plain text',
  key_ambiguous:
    "The right answer could be an option's number or another option's text. Check that the right one is ticked",
  keys_zero_based:
    'Some right answers in the table are 0, but options are counted from 1. Check that the right one is ticked',
  cells_shifted:
    'The row has more cells than the header, perhaps from a comma with no quotation marks around it. Check the options and the right answer',
  columns_guessed:
    'The table has no header, so its columns were told by what they hold. Check the right answers',
  time_changed: `The time limit was changed: it is a whole number of seconds from ${TIME_LIMIT.min} to ${TIME_LIMIT.max}`,
  time_unknown: 'The time limit is not a number of seconds, so the usual one is set',
  points_rounded: `The points were rounded to a whole number of at most ${POINTS.max}`,
  notes_cut: `The feedback in the notes was cut to ${LIMITS.notesLength} characters`,
  many_sections: `No section starts here: a presentation has at most ${LIMITS.sectionsPerDeck}`,
} as const
