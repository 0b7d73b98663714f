import { TextInput } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { NUMBER_LENGTH, readNumber, withUnit } from '#schema/slide-types/number/read.ts'
import { readTarget, targetOption } from '#schema/slide-types/number/target.ts'
import { hasText } from '#schema/slide-types/option.ts'
import { Worded } from '../../ui/Worded.tsx'
import { KeyList } from '../question/KeyList.tsx'
import type { KeyEditorProps } from '../views.ts'
import { hasComma } from './figures.tsx'
import { readingOf } from './reading.ts'

const BLANK = { text: '', pair: '' }

export function NumberKey({ view: { unit }, value, onChange }: KeyEditorProps<'number'>) {
  const { t } = useTranslation()
  function write(rows: (typeof BLANK)[]): void {
    const targets = rows.filter(hasText).map(({ text, pair }) => readTarget(text, pair, unit))
    onChange(targets.length > 0 && targets.every((target) => target !== null) ? targets : null)
  }
  return (
    <KeyList<typeof BLANK>
      initial={value?.map((target) => targetOption(target, hasComma())) ?? []}
      blank={BLANK}
      onChange={write}
    >
      {(row, { number, isNew }, change) => {
        const [target, isNumber] = [readTarget(row.text, row.pair, unit), readNumber(row.text, unit) !== null]
        return (
          <>
            <TextInput
              flex={3}
              aria-label={t('onSlide.accepted', { number })}
              placeholder={t('numberSlide.value')}
              description={target && <Worded text={withUnit(readingOf(t, target), unit)} />}
              inputWrapperOrder={['input', 'description', 'error']}
              error={hasText(row) && !isNumber && t('numberSlide.wrong')}
              maxLength={NUMBER_LENGTH}
              autoFocus={isNew}
              value={row.text}
              onChange={({ currentTarget }) => change({ ...row, text: currentTarget.value })}
            />
            <TextInput
              flex={2}
              aria-label={t('numberSlide.tolerance', { number })}
              placeholder="0"
              leftSection="±"
              error={isNumber && !target && t('numberSlide.wrong')}
              maxLength={NUMBER_LENGTH}
              value={row.pair}
              onChange={({ currentTarget }) => change({ ...row, pair: currentTarget.value })}
            />
          </>
        )
      }}
    </KeyList>
  )
}
