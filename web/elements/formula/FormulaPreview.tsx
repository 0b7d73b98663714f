import { Paper, Portal, Text, UnstyledButton } from '@mantine/core'
import { useEffect, useState, useSyncExternalStore } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import type { Workbench } from '../../features/editor/workbench.ts'
import { currentEngines, onEngine } from '../../ui/notation/engines.ts'
import { Worded } from '../../ui/Worded.tsx'
import classes from './FormulaPreview.module.css'
import { formulaAt, typingPlace } from './typing-place.ts'

/** What each button types. The selection takes the place of the letter in «», which is selected next. */
const SNIPPETS = {
  fraction: ['\\frac{«a»}{b}'],
  root: ['\\sqrt{«x»}'],
  power: ['{«x»}^{n}'],
  index: ['{«x»}_{n}'],
  times: ['\\cdot '],
  atMost: ['\\leqslant '],
  atLeast: ['\\geqslant '],
  unequal: ['\\ne '],
  pi: ['\\pi '],
  degree: ['^\\circ ', 'x^\\circ'],
  vector: ['\\vec{«a»}'],
  sum: ['\\sum_{i=1}^{n}{«a»}', '\\Sigma'],
  integral: ['\\int_{a}^{b}{«x»}\\,dx', '\\smallint'],
  system: ['\\begin{cases}«a» \\\\ b\\end{cases}', '\\{{}^a_b'],
  chemistry: ['\\ce{«H2O»}'],
} satisfies Record<string, [typed: string, shown?: string]>

type Snippet = keyof typeof SNIPPETS

const [WIDTH, GAP] = [560, 12]

function typeSnippet(bench: Workbench, name: Snippet): void {
  const place = typingPlace(bench)
  if (!place) return
  const [before = '', sample, after = ''] = SNIPPETS[name][0].split(/[«»]/)
  const selected = place.text.slice(place.from, place.to)
  if (sample === undefined) {
    // A space before the closing sign would end the formula.
    const typed = selected + (/^[a-z]/i.test(place.text.charAt(place.to)) ? before : `${before.trim()}{}`)
    place.type(typed, [typed.length, typed.length])
    return
  }
  const inside = selected || sample
  place.type(before + inside + after, [before.length, before.length + inside.length])
}

function useFormulaAtCaret(bench: Workbench) {
  const [found, setFound] = useState<NonNullable<ReturnType<typeof formulaAt>> & { box: DOMRect }>()
  useEffect(() => {
    let frame = 0
    function look(): void {
      cancelAnimationFrame(frame)
      frame = requestAnimationFrame(() => {
        const place = typingPlace(bench)
        const formula = place?.node === document.activeElement ? formulaAt(place) : undefined
        setFound(place && formula && { ...formula, box: place.node.getBoundingClientRect() })
      })
    }
    const listening = new AbortController()
    for (const type of ['selectionchange', 'input', 'focusin', 'focusout', 'scroll'])
      document.addEventListener(type, look, { capture: true, signal: listening.signal })
    const stop = bench.view.subscribe(
      (now, before) =>
        (now.textEditor || now.slideId !== before.slideId || now.editing !== before.editing) && look(),
    )
    return () => {
      listening.abort()
      stop()
      cancelAnimationFrame(frame)
    }
  }, [bench])
  return found
}

/** While the caret is in a formula: how it looks or what is wrong with it, and buttons for the common signs. */
export function FormulaPreview() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const found = useFormulaAtCaret(bench)
  const { typeset } = useSyncExternalStore(onEngine, currentEngines)
  const formula = found && typeset(found.text, found.display)
  if (!found || !formula) return null

  const { box } = found
  const width = Math.min(WIDTH, innerWidth - 2 * GAP)
  const left = Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP))
  const side =
    innerHeight - box.bottom > box.top ? { top: box.bottom + GAP } : { bottom: innerHeight - box.top + GAP }
  return (
    <Portal>
      <Paper
        component="aside"
        withBorder
        shadow="md"
        className={classes.preview}
        style={{ left, width, ...side }}
        aria-label={t('formula.preview')}
        onMouseDown={(event) => event.preventDefault()}
      >
        <div className={classes.result} role="status">
          {'fault' in formula ? (
            <Text size="sm">
              {t(`formula.faults.${formula.fault}`, { command: '', ...formula, max: LIMITS.formulaLength })}
            </Text>
          ) : (
            <Worded text={found.source} />
          )}
        </div>
        {found.isWithin && (
          <div className={classes.signs}>
            {(Object.keys(SNIPPETS) as Snippet[]).map((name) => {
              const [typed, shown = typed.replace(/[«»]/g, '').trim()] = SNIPPETS[name]
              const label = t(`formula.signs.${name}`)
              return (
                <UnstyledButton
                  key={name}
                  aria-label={label}
                  title={label}
                  tabIndex={-1}
                  onClick={() => typeSnippet(bench, name)}
                >
                  <Worded text={`$${shown}$`} />
                </UnstyledButton>
              )
            })}
          </div>
        )}
      </Paper>
    </Portal>
  )
}
