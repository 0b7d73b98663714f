import { LIMITS } from '../../plans/limits.ts'
import { typeOf } from '../../slide-types/registry.ts'
import { cleanLine } from '../../text.ts'
import type { Change } from '../change.ts'
import { gradeOf, rekeyed } from '../grading.ts'
import type { Decision, Refusal } from '../messages.ts'
import { keyOf, type RunState } from '../state.ts'

/** The change as the log stores it, or null if things are so already. */
function needed(state: RunState, change: Change): Change | Refusal | null {
  if (change.kind === 'ranking') return state.byAccuracy === change.byAccuracy ? null : change
  const slide = state.rounds.get(change.position)?.slide
  const rules = slide && typeOf(slide).question
  if (!slide || !rules?.quiz) return 'stale'
  if (change.kind === 'void') return state.voided.has(slide.id) === change.voided ? null : change

  const repaired = rekeyed(slide, change)
  if (change.kind === 'accept') {
    const typed = rules.quiz.accepting ? rules.parseAnswer(slide, change.text) : null
    if (typed === null) return 'answer_invalid'
    if (gradeOf(slide, typed) === 1) return null
    return repaired ? { ...change, text: cleanLine(change.text) } : 'limit_reached'
  }
  if (!repaired) return 'answer_invalid'
  const key = keyOf(repaired)
  return JSON.stringify(key) === JSON.stringify(keyOf(slide)) ? null : { ...change, key }
}

export function decideRepair(state: RunState, wanted: Change, at: number): Decision {
  const change = needed(state, wanted)
  if (change === null || typeof change === 'string') return change ?? []
  return state.repairs.length >= LIMITS.repairsPerRun ? 'limit_reached' : [{ type: 'repaired', change, at }]
}
