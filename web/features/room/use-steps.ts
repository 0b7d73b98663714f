import { useDebouncedValue, useWindowEvent } from '@mantine/hooks'
import { nextStepOf, type Step, staysOpen } from '#schema/live/next-step.ts'
import { isPaced } from '#schema/live/plan.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import { useMoment } from '../../ui/use-moment.ts'
import { usePresenting, useRoom } from './presenting.ts'

const SETTLE_MS = 800
/** Where these keys mean something else. */
const OWN_KEYS = 'input, textarea, select, [role=slider], [role=tab], [role=menu], [data-phone]'

/**
 * False for a moment after a question opens or closes. A second press of the clicker would reveal it
 * before anyone answered, and a press meant for "Show the answer" would skip a reveal that had just begun.
 */
function useSettled(stage: Stage): boolean {
  const moment = `${stage.run} ${stage.round} ${stage.phase}`
  const [settled] = useDebouncedValue(moment, SETTLE_MS)
  return settled === moment || (isPaced(stage) ? stage.phase !== 'paced' : stage.round === null)
}

/** Forward and back, also by the keys that a clicker sends. `onFinish` asks before a session with no podium ends. */
export function useSteps({ onFinish, inDialog = false }: { onFinish?(): void; inDialog?: boolean } = {}) {
  const { presenter, stage, totals, online } = usePresenting()
  const podium = useRoom(({ cue }) => cue?.podium ?? false)
  const step = nextStepOf(stage, { showsKey: totals.display.correct, podium })
  const spin = stage.wheel?.spin
  const isStill = useMoment(spin ? spin.at + spin.ms : undefined, presenter.now)
  const isReady = useSettled(stage) && isStill && step !== 'wait' && step !== 'overtime'
  // Going back would close an open question.
  const isBound =
    stage.phase === 'finished' ||
    step === 'overtime' ||
    step === 'revote' ||
    (stage.phase === 'question' && !staysOpen(stage))
  const canGoBack = online && !isBound && stage.position > (isPaced(stage) ? -1 : 0)

  const next = () => presenter.step(1)
  const actions: Record<Step, (() => unknown) | undefined> = {
    start: isPaced(stage) ? presenter.start : next,
    wait: undefined,
    overtime: undefined,
    discuss: presenter.closeAnswers,
    revote: presenter.revote,
    close: presenter.closeAnswers,
    reveal: presenter.reveal,
    results: presenter.reveal,
    spin: presenter.spin,
    next,
    podium: presenter.finish,
    finish: onFinish,
    browse: next,
    overview: () => presenter.show(-1),
  }
  const advance = () => void (online && isReady && step && actions[step]?.())
  const goBack = () => void (canGoBack && presenter.step(-1))

  useWindowEvent('keydown', ({ key, repeat, target, altKey }) => {
    const isCovered = document.querySelectorAll('[aria-modal=true]').length > Number(inDialog)
    if (repeat || altKey || isCovered || !(target instanceof Element)) return
    // The focus stays in the chat's field after a message, and a field of one line has no use for these keys.
    const isClicker = key.startsWith('Page') && target.matches('input')
    if (!isClicker && target.closest(OWN_KEYS)) return
    // While people are answering, a stray press must not put others' answers on the projector.
    if (stage.phase === 'paced') return
    // On a button, the space bar presses that button.
    const isSpace = key === ' ' && !target.closest('button, a')
    if (key === 'ArrowRight' || key === 'PageDown' || isSpace) advance()
    else if (key === 'ArrowLeft' || key === 'PageUp') goBack()
  })
  return { step, isReady, isStill, canGoBack, advance, goBack }
}
