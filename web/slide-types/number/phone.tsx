import { type FormEvent, useId, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useTranslation } from 'react-i18next'
import { NUMBER_LENGTH, readNumber } from '#schema/slide-types/number/read.ts'
import { writeTarget } from '#schema/slide-types/number/target.ts'
import { useAnswering } from '../../locales/use-answering.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { Worded } from '../../ui/Worded.tsx'
import shared from '../question/phone.module.css'
import type { ControlsProps, PhoneViews } from '../views.ts'
import { figure, hasComma, Measured, typedFigure } from './figures.tsx'
import classes from './phone.module.css'

const MINUS = /^\s*[-−–—]/

function Controls({ view: { unit }, busy, draft, onAnswer, onDraft }: ControlsProps<'number'>) {
  const { t: live } = useTranslation('live')
  const { t } = useAnswering()
  const [text, setText] = useState(draft === null ? '' : typedFigure(draft))
  const [refusals, setRefusals] = useState(0)
  const [field, id] = [useRef<HTMLInputElement>(null), useId()]
  const value = readNumber(text, unit)

  function type(typed: string): void {
    setText(typed)
    setRefusals(0)
    onDraft(readNumber(typed, unit))
  }

  /** Puts `added` in place of the text between two points, as if it had been typed. */
  function splice(from: number, to: number, added: string, caret = from + added.length): void {
    flushSync(() => type(text.slice(0, from) + added + text.slice(to)))
    field.current?.focus()
    field.current?.setSelectionRange(caret, caret)
  }
  const insert = (added: string) =>
    splice(field.current?.selectionStart ?? 0, field.current?.selectionEnd ?? 0, added)

  function changeSign(): void {
    // After a power of ten it is the exponent that is being typed.
    const from = text.indexOf('^') + 1
    const minus = MINUS.exec(text.slice(from))?.[0] ?? ''
    splice(from, from + minus.length, minus ? '' : '−', text.length + 1)
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (value === null) setRefusals(refusals + 1)
    else if (!busy) void onAnswer(value)
  }

  // A phone's keypad for numbers may have no minus, and only its own country's decimal sign.
  const point = hasComma() ? ',' : '.'
  const keys = [
    { name: 'sign', face: '+/−', press: changeSign },
    { name: 'point', face: point, press: () => insert(point) },
    { name: 'fraction', face: '/', press: () => insert('/') },
    { name: 'power', face: '×10ⁿ', press: () => insert('·10^') },
  ] as const
  const mayMeanThousands = /^\D?[1-9]\d{0,2}[.,]\d{3}$/.test(text.trim()) && !text.includes(point)
  const isPlain = /^[-−]?\d*[.,]?\d*$/.test(text.trim()) && !mayMeanThousands
  return (
    <form className={shared.typed} onSubmit={submit}>
      <div className={classes.entry}>
        <input
          ref={field}
          className={shared.field}
          aria-label={live('yourAnswer')}
          aria-describedby={`${id}-unit ${id}-note`}
          aria-invalid={refusals > 0}
          placeholder={t('numeric.placeholder')}
          inputMode="decimal"
          enterKeyHint="send"
          autoComplete="off"
          maxLength={NUMBER_LENGTH}
          value={text}
          onChange={({ currentTarget }) => type(currentTarget.value)}
        />
        <span id={`${id}-unit`} hidden={!unit}>
          <Worded text={unit} />
        </span>
      </div>
      <p id={`${id}-note`} className={classes.note}>
        {refusals > 0 && (
          <b key={refusals} role="alert">
            {t('numeric.wrong')}
          </b>
        )}
        {value !== null &&
          !isPlain &&
          t(mayMeanThousands ? 'numeric.noThousands' : 'numeric.readAs', { number: figure(value) })}
      </p>
      <div className={classes.keys}>
        {keys.map(({ name, face, press }) => (
          <button
            key={name}
            type="button"
            aria-label={t(`numeric.${name}`)}
            // The field keeps the focus, and the keypad stays up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={press}
          >
            {face}
          </button>
        ))}
      </div>
      <BigButton type="submit" disabled={busy || text.trim() === ''}>
        {live('send')}
      </BigButton>
    </form>
  )
}

const Line = (props: { number: string; unit: string }) => (
  <p className={shared.pick} data-plain>
    <Measured {...props} />
  </p>
)

export const numberPhone: PhoneViews<'number'> = {
  Controls,
  Answer: ({ view, value }) => <Line number={figure(value)} unit={view.unit} />,
  Key: ({ view, value }) => (
    <Line number={value.map((target) => writeTarget(target, figure)).join('; ')} unit={view.unit} />
  ),
}
