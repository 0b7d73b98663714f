import { and, eq, not } from 'drizzle-orm'
import { sessions } from '#schema/db/sessions.ts'
import { isRunnable } from '#schema/live/snapshot.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import type { Services } from '../services.ts'
import { findSessions, isRunning, runsUnattended } from './find-sessions.ts'

/** What a presenter should know before starting a session of this deck. */
export async function checkLaunch(services: Services, userId: number, deckId: number, groupId?: number) {
  const sameAudience = groupId === undefined ? undefined : eq(sessions.groupId, groupId)
  const where = and(eq(sessions.deckId, deckId), sameAudience, isRunning(services), not(runsUnattended))
  const [running = null] = (await findSessions(services, userId, { where })).sessions
  const { slides, settings } = await services.deckLog.read(deckId)
  const unfinished = slides
    .map((slide, index) => ({
      slideId: slide.id,
      number: index + 1,
      title: slide.title,
      // That a question would go ungraded is beside the point while it is not asked at all.
      problems: slide.hidden
        ? []
        : typeOf(slide)
            .problems(slide)
            .filter((problem) => problem !== 'no_key' || isRunnable(slide)),
      skipped: !isRunnable(slide),
    }))
    .filter(({ problems }) => problems.length > 0)
  const questions = slides.filter((slide) => isRunnable(slide) && typeOf(slide).question)
  const hasQuiz = questions.some((slide) => typeOf(slide).question?.quiz)
  const isTimed = questions.some((slide) => 'timer' in slide.settings && slide.settings.timer)
  const timeLimits = isTimed ? settings.selfPacedTimer : null
  return { running, unfinished, hasQuiz, timeLimits, anonymous: settings.anonymous }
}
